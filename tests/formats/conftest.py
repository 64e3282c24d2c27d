import pytest

from hanpan.formats.name_lists import ListError, ListOptions, NameListFile
from hanpan.phrases.name_lists import describe_left_out, describe_list_error, describe_note


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(notes):
    def read(content, max_cells=5_000_000, **options):
        data = content.encode() if isinstance(content, str) else content
        found = NameListFile(data, max_cells).read(ListOptions(**options))
        notes.extend(map(describe_note, found.report.notes))
        notes.extend(map(describe_left_out, found.report.left_out))
        notes.extend(map(describe_note, found.report.doubts))
        return found.entrants.names

    return read


@pytest.fixture
def refusal(read, notes):
    def refusal(content, **options):
        with pytest.raises(ListError) as caught:
            read(content, **options)
        notes.extend(map(describe_left_out, caught.value.report.left_out))
        return "\n".join(describe_list_error(caught.value))

    return refusal
