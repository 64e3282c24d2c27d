"""`hanpan profiles`."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.cells import cell_len

from hanpan.app.profiles import deleting, exporting, managing, switching
from hanpan.app.profiles.errors import ProfileError
from hanpan.console.database import current_owner, database_file, opened_store
from hanpan.console.errors import CommandError
from hanpan.console.follow_up import PROFILE_VARIABLE, command_line
from hanpan.console.games.cells import padded
from hanpan.console.output import open_output
from hanpan.console.streams import read_line, warn
from hanpan.locale import _, ngettext
from hanpan.phrases.profiles import describe_profile_error, profile_title
from hanpan.store import Store
from hanpan.store.profiles import Profile
from hanpan.text.safety import excerpt, printable

_YES = ("y", "yes", "네", "예", "ㅛ")  # the last is the Y key on a Korean keyboard


def list_profiles(database: str | None, as_json: bool) -> None:
    with _opened(database) as store:
        summaries, current = managing.summarise(store, None), _current_or_none(store)
    if as_json:
        found = [
            {"name": one.name, "default": one.is_default, "current": one.id == current, "games": n}
            for one, n, _classes in summaries
        ]
        print(json.dumps(found, ensure_ascii=False))
        return
    width = max(cell_len(profile_title(profile)) for profile, *_counts in summaries)
    for profile, games, _classes in summaries:
        mark = "*" if profile.id == current else " "
        print(mark, padded(profile_title(profile), width + 1), _count_games(games))
    print()
    if len(summaries) > 1:
        print(_("* is in use. To switch: {command}", command=_command("use", database)))
    else:
        print(_("To add a learner: {command}", command=_command("add", database)))


def add_profile(database: str | None, name: str) -> None:
    with _opened(database, read_only=False) as store:
        name = profile_title(managing.add_profile(store, None, name))
    print(_("The profile '{name}' is added.", name=name))
    print(_("To use it from now on: {command}", command=_command("use", database, name)))
    command = command_line("chess", "--profile", name, database=database)
    print(_("Or for one command: {command}", command=command))


def use_profile(database: str | None, name: str) -> None:
    with _opened(database, read_only=False) as store:
        profile = switching.switch_console(store, name)
        overruled = _current_or_none(store) != profile.id
    print(_("The profile in use is now '{name}'.", name=profile_title(profile)))
    if overruled:
        name = excerpt(os.environ[PROFILE_VARIABLE])
        warn(_("While HANPAN_PROFILE is set, '{name}' is used instead.", name=name))


def rename_profile(database: str | None, name: str, new_name: str) -> None:
    with _opened(database, read_only=False) as store:
        profile = managing.profile_named(store, name)
        renamed = managing.rename_profile(store, None, profile.id, new_name)
    print(_("The profile is now called '{name}'.", name=renamed.name))


def export_profile(database: str | None, name: str | None, path: str | None) -> None:
    """Without a name, the profile in use."""
    with _opened(database) as store:
        if name is None:
            profile = managing.profile_with_id(store, None, current_owner(store))
        else:
            profile = managing.profile_named(store, name)
        with open_output(path, inputs=[database_file(database)]) as output:
            output.writelines(exporting.export_profile(store, None, profile))
    if path and path != "-":
        facts = {"name": profile_title(profile), "path": printable(path)}
        print(_("'{name}' is exported to {path}", **facts))


def delete_profile(database: str | None, name: str, confirmed: bool) -> None:
    with _opened(database, read_only=False) as store:
        profile = managing.profile_named(store, name)
        if not confirmed:
            _confirm_deletion(*managing.summary_of(store, None, profile))
        deleting.delete_profile(store, None, profile.id)
    if profile.is_default:
        print(_("The default profile is empty again."))
    else:
        print(_("The profile '{name}' is deleted.", name=profile.name))


def _confirm_deletion(profile: Profile, games: int, classes: list[str]) -> None:
    if classes:
        warn(
            _(
                "Its classes are deleted too, with their pupils' games and homework: {names}",
                names=", ".join(classes),
            )
        )
    if not sys.stdin.isatty():
        raise CommandError(_("Deleting a profile can't be undone. To go ahead, add --yes."))
    question = _(
        "Delete '{name}' for good, with its progress and {games}? [y/N]",
        name=profile_title(profile),
        games=_count_games(games),
    )
    print(question, end=" ")
    if (read_line() or "").strip().lower() not in _YES:
        raise CommandError(_("Nothing was deleted."))


def _current_or_none(store: Store) -> int | None:
    """A wrong HANPAN_PROFILE must not stop the commands that help to put it right."""
    try:
        return current_owner(store)
    except CommandError:
        return None


def _count_games(count: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", count)


def _command(action: str, database: str | None, name: str | None = None) -> str:
    return command_line("profiles", action, name or _("NAME"), database=database)


@contextmanager
def _opened(database: str | None, read_only: bool = True) -> Iterator[Store]:
    try:
        with opened_store(database, read_only) as store:
            yield store
    except ProfileError as error:
        raise CommandError(describe_profile_error(error)) from None
