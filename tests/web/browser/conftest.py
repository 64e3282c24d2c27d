import pytest

pytest.register_assert_rewrite("tests.web.browser.people")

from tests.support import program  # noqa: E402
from tests.web.browser.people import Person, chromium  # noqa: E402


@pytest.fixture(scope="module")
def browser():
    """Closed after each file: while it is open, Playwright holds this thread's event loop."""
    with chromium(program("chromium")) as running:
        yield running


@pytest.fixture
def arrive(browser, server):
    """Opens a browser of one's own. No page may throw, or break the content security policy."""
    people = []

    def new_person(at=server, **options):
        people.append(Person(browser, at, **options))
        return people[-1]

    yield new_person
    for person in people:
        person.context.close()
    assert [fault for person in people for fault in person.faults] == []
