"""Reading a list of people. Nothing is stored."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from hanpan.app.races.lists import Choice, ListRefusedError, read_list
from hanpan.formats.name_lists import ListOptions
from hanpan.formats.name_lists.errors import InvalidNamesError
from hanpan.formats.name_lists.report import LeftOut, Report
from hanpan.phrases import name_lists as words
from hanpan.phrases.libraries import describe_missing_library
from hanpan.race.entrants import Entrants
from hanpan.race.limits import LISTED_MAX_NAME
from hanpan.text.safety import excerpt
from hanpan.web.guard import LISTS_PATH
from hanpan.web.limits import Limits
from hanpan.web.models.lists import (
    LinesLeftOut,
    ListChoice,
    ListColumn,
    ListPeople,
    ListProblem,
    ListRead,
    ReadingOptions,
)
from hanpan.web.problems import RefusedError
from hanpan.web.races import name_own_limit
from hanpan.web.visit import AnonymousVisit

_MOST_LEFT_OUT = 500
_NAMES_IN_A_CHOICE = 4
_BYTES_PER_REQUEST = 50_000  # a larger list counts as several requests
_BODY = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}

router = APIRouter(tags=["races"])


@router.post(
    LISTS_PATH,
    response_model=ListRead,
    responses={422: {"model": ListProblem}},
    openapi_extra={"requestBody": _BODY},
)
async def read_names(
    request: Request, visit: AnonymousVisit, options: Annotated[ReadingOptions, Query()]
) -> Response:
    """The people in a file or in pasted text, as `hanpan race --names-file` reads them."""
    data = await request.body()
    visit.site.list_readings.take(visit.client, 1 + len(data) // _BYTES_PER_REQUEST)
    chosen = ListOptions(**options.model_dump())
    status, body = await asyncio.to_thread(_answer, data, chosen, visit.site.limits)
    return Response(body, status, media_type="application/json")


def _answer(data: bytes, options: ListOptions, limits: Limits) -> tuple[int, str]:
    try:
        entrants, report, choices = read_list(data, options, LISTED_MAX_NAME, limits.list_cells)
    except ListRefusedError as refusal:
        if isinstance(refusal.cause, InvalidNamesError):
            name_own_limit(refusal.cause.cause, limits)
        problem = ListProblem(
            code="ambiguous_list" if refusal.choices else "bad_list",
            detail="\n".join(words.describe_list_error(refusal.cause)),
            choices=[_choice(choice, None) for choice in refusal.choices],
            **_layout(refusal.cause.report),
        )
        return 422, problem.model_dump_json()
    except ModuleNotFoundError as error:
        raise RefusedError(422, "bad_list", describe_missing_library(error)) from None
    found = ListRead(
        **dict(_people(entrants, report)),
        choices=[_choice(choice, _people(choice.entrants, choice.report)) for choice in choices],
        **_layout(report),
    )
    return 200, found.model_dump_json()


def _people(entrants: Entrants, report: Report) -> ListPeople:
    doubts = list(map(words.describe_note, report.doubts))
    return ListPeople(names=list(entrants.names), tickets=list(entrants.tickets), doubts=doubts)


def _layout(report: Report) -> dict[str, Any]:
    return {
        "notes": list(map(words.describe_note, report.notes)),
        "left_out": list(map(_left_out, report.left_out[:_MOST_LEFT_OUT])),
        "left_out_count": len(report.left_out),
        "sheets": report.sheets,
        "sheet": report.sheet,
        "columns": [
            ListColumn(number=position + 1, heading=excerpt(heading), sample=excerpt(sample))
            for position, heading, sample in report.columns
        ],
    }


def _choice(choice: Choice, people: ListPeople | None) -> ListChoice:
    options = {name: getattr(choice.options, name) for name in ReadingOptions.model_fields}
    return ListChoice(
        purpose=choice.purpose.name.lower(),
        label=words.describe_choice(choice),
        preview=words.describe_entrants(choice.entrants, _NAMES_IN_A_CHOICE),
        options=ReadingOptions.model_construct(**options),
        people=people,
    )


def _left_out(lines: LeftOut) -> LinesLeftOut:
    return LinesLeftOut(
        line=lines.line,
        last_line=lines.last_line,
        reason=lines.reason.name.lower(),
        explanation=words.describe_reason(lines.reason),
        text=excerpt(lines.text, 80),
    )
