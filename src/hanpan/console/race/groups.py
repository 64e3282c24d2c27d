"""`hanpan groups`."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from hanpan.app.races import groups, turns
from hanpan.app.races.group_errors import GroupError
from hanpan.app.races.groups import Group, GroupEdit
from hanpan.console.database import current_owner, opened_store
from hanpan.console.errors import CommandError
from hanpan.console.follow_up import command_line
from hanpan.console.race.errors import as_usage_error
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.groups import describe_change, describe_cycle, describe_group_error
from hanpan.phrases.race import listed
from hanpan.race.entrants import Entrants, parse_entrants
from hanpan.race.limits import LISTED_MAX_NAME
from hanpan.store import Store
from hanpan.text.json_output import json_text


@contextmanager
def opened_groups(database: str | None, read_only: bool = True) -> Iterator[Store]:
    """A GroupError inside the block ends the command with its cause."""
    try:
        with opened_store(database, read_only) as store:
            yield store
    except GroupError as error:
        raise CommandError(describe_group_error(error)) from None


def list_groups(database: str | None, as_json: bool) -> None:
    with opened_groups(database) as store:
        found = groups.list_groups(store, [current_owner(store)])
    if as_json:
        print(json_text([group.to_dict() for group in found]))
    elif found:
        print(*(f"{group.name}: {describe_cycle(group)}" for group in found), sep="\n")
    else:
        example = command_line("groups", "add", "desk", "ann,bo,cy", database=database)
        print(_("No group has been saved yet. To save one: {command}", command=example))


def show_group(database: str | None, name: str, limit: int, as_json: bool) -> None:
    with opened_groups(database) as store:
        group = groups.find_group(store, [current_owner(store)], name)
    if as_json:
        print(json_text(group.to_dict()))
        return
    _print_cycle(group)
    print("", _("History"), sep="\n")
    for change in group.history[-limit:]:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(change.time))
        race = f"  [{_('race {id}', id=change.race_id)}]" if change.race_id else ""
        print(f"{when}  {describe_change(change)}{race}")
    if (count := len(group.history)) > limit:
        warn(
            _("The latest {limit:,} of {count:,}; --limit N shows more.", limit=limit, count=count)
        )


def add_group(database: str | None, name: str, members: str) -> None:
    with opened_groups(database, read_only=False) as store, as_usage_error():
        group = groups.add_group(store, [current_owner(store)], name, _typed(members), time.time())
    _print_cycle(group)
    pick = command_line(
        "race", "--group", group.name, "--pick", 1, "--rounds", 5, database=database
    )
    warn(_("To pick someone: {command}", command=pick))


def edit_group(
    database: str | None, name: str, joining: str, leaving: tuple[str, ...], edit: GroupEdit
) -> None:
    with (
        opened_groups(database, read_only=False) as store,
        as_usage_error(),
        groups.changing_groups(store),
    ):
        owners = [current_owner(store)]
        members = groups.find_group(store, owners, name).members
        members = groups.amended(members, _typed(joining) if joining else None, leaving)
        group = groups.edit_group(store, owners, name, replace(edit, members=members), time.time())
    _print_cycle(group)


def undo_pick(database: str | None, name: str) -> None:
    with opened_groups(database, read_only=False) as store:
        group = turns.undo_pick(store, [current_owner(store)], name, time.time())
    print(describe_change(group.history[-1]))
    _print_cycle(group)


def delete_group(database: str | None, name: str) -> None:
    with opened_groups(database, read_only=False) as store:
        group = groups.delete_group(store, [current_owner(store)], name)
    print(_("The group '{name}' is deleted.", name=group.name))


def _typed(members: str) -> Entrants:
    return parse_entrants(members, max_name=LISTED_MAX_NAME, weights=True)


def _print_cycle(group: Group) -> None:
    labels = {
        name: f"{name}*{n}" if n > 1 else name for name, n in zip(*group.members, strict=True)
    }
    print(f"{group.name}: {describe_cycle(group)}")
    print(_("Waiting : {names}", names=listed(labels[name] for name in group.waiting)))
    if done := [label for name, label in labels.items() if name in group.cycle.had_turn]:
        print(_("Had a turn : {names}", names=listed(done)))
