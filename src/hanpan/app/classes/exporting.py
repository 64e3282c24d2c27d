"""A whole class as a ZIP archive of files that other programs open."""

from collections.abc import Callable, Iterator

from hanpan.app.classes.homework.exporting import homework_files
from hanpan.app.classes.roles import require_teacher
from hanpan.app.online.access import Caller
from hanpan.app.tournaments.exporting import Format, export_tournament
from hanpan.app.tournaments.loading import up_to_date
from hanpan.formats.archives import File, zip_bytes
from hanpan.formats.spreadsheets import BYTE_ORDER_MARK, csv_text
from hanpan.store import Store
from hanpan.store.classes import SchoolClass


def export_class(store: Store, caller: Caller, link: str) -> bytes:
    school_class = require_teacher(store, link, caller)
    return zip_bytes(file for part in _PARTS for file in part(store, school_class))


def _roster(store: Store, school_class: SchoolClass) -> Iterator[File]:
    rows = [(pupil.name, school_class.name) for pupil in store.classes.pupils(school_class.id)]
    yield "roster.csv", [BYTE_ORDER_MARK, csv_text([("name", "class"), *rows])]


def _games(store: Store, school_class: SchoolClass) -> Iterator[File]:
    game_ids = [game.game_id for game in store.classes.games(school_class.id)]
    yield "games.pgn", store.pgn.texts_of(game_ids)


def _tournaments(store: Store, school_class: SchoolClass) -> Iterator[File]:
    for number, saved in enumerate(reversed(store.tournaments.of_class(school_class.id)), 1):
        current = up_to_date(store, saved)
        for form in Format:
            yield f"tournament-{number}.{form}", [export_tournament(store, current, form)]


_PARTS: list[Callable[[Store, SchoolClass], Iterator[File]]] = [
    _roster,
    _games,
    homework_files,
    _tournaments,
]
