"""A profile as one JSON object, written a piece at a time."""

from collections.abc import Iterator
from contextlib import suppress

from hanpan.app.profiles.managing import owners_of
from hanpan.app.races.groups import list_groups
from hanpan.store import NotFoundError, Store, owned
from hanpan.store.profiles import Profile
from hanpan.store.visitors import Visitor
from hanpan.text.json_output import json_text

FORMAT = "hanpan-profile-1"
# Games and groups are written with their parts, and the report of an upload lasts only a day. A
# class has an export of its own.
_NOT_AS_ROWS = (owned.GAMES, owned.GROUPS, owned.UPLOADS, owned.CLASSES, owned.TEACHING)
_AS_ROWS = [table for table in owned.OWNED if table not in _NOT_AS_ROWS]


def export_profile(store: Store, user: Visitor | None, profile: Profile) -> Iterator[str]:
    owners = owners_of(profile, user)
    yield f'{{"format": {_json(FORMAT)},\n"name": {_json(profile.name)}'
    for table in _AS_ROWS:
        yield from _list(table.table, map(_json, store.belongings.rows(table, owners)))
    yield from _list("groups", (_json(group.to_dict()) for group in list_groups(store, owners)))
    yield from _list("games", _games(store, store.belongings.game_ids(owners)))
    yield "}\n"


def _games(store: Store, game_ids: list[int]) -> Iterator[str]:
    for game_id in game_ids:
        with suppress(NotFoundError):
            pgn, review = store.pgn.text(game_id), store.belongings.review_of(game_id)
            yield f'{{"id": {game_id}, "pgn": {_json(pgn)}, "review": {review or "null"}}}'


def _list(name: str, items: Iterator[str]) -> Iterator[str]:
    yield f",\n{_json(name)}: ["
    for index, item in enumerate(items):
        yield f"{',' if index else ''}\n  {item}"
    yield "]"


def _json(value: object) -> str:
    """The only bytes in these tables are UTF-8."""
    return json_text(value, default=bytes.decode)
