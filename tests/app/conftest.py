import pytest

from hanpan.store import open_store


@pytest.fixture
def store():
    with open_store(":memory:") as opened:
        yield opened
