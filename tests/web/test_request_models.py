"""A malformed request makes a few errors, not one for each of its parts."""

import pytest
from pydantic import ValidationError

from hanpan.formats.closed_model import MOST_UNKNOWN_FIELDS
from hanpan.web.models import analysis, draws, groups, races

# Those whose body may have a megabyte or more.
LARGE = [
    *(races.NewRace, races.Absences, draws.NewDraw, analysis.MovesPlayed),
    *(groups.NewGroup, groups.GroupChanges, groups.GroupRace),
]


def errors(model, body):
    with pytest.raises(ValidationError) as raised:
        model.model_validate(body)
    return raised.value.errors()


@pytest.mark.parametrize("model", LARGE)
def test_a_list_is_given_up_at_its_first_bad_item(model):
    body = dict.fromkeys(model.model_fields, [None] * 1000)
    assert len(errors(model, body)) <= 2 * len(body)


def test_only_the_first_unknown_fields_are_reported():
    body = dict.fromkeys(map(str, range(1000))) | {"names": ["a"], "rounds": 1}
    found = [error["loc"] for error in errors(races.NewRace, body)]
    assert found == [(str(number),) for number in range(MOST_UNKNOWN_FIELDS)]
