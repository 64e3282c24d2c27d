import pytest

from hanpan.store import open_store


@pytest.fixture
def store(database_location):
    with open_store(database_location) as opened:
        yield opened


@pytest.fixture
def elsewhere(store, database_location):
    """The same database, as another terminal or server process has it."""
    with open_store(database_location) as opened:
        yield opened
