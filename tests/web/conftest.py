import pytest

pytest.register_assert_rewrite("tests.web.servers")

from tests.web.servers import Server  # noqa: E402


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server with the usual limits, shared by the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("server") / "games.db") as running:
        yield running
