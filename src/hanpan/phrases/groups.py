"""Groups and their turns in words."""

from hanpan.app.races.group_errors import GroupError, GroupFault
from hanpan.app.races.groups import Group
from hanpan.locale import N_, _
from hanpan.phrases.race import some_names
from hanpan.race.limits import LISTED_MAX_NAME, MAX_GROUPS
from hanpan.race.turns import Action, Change
from hanpan.text.safety import excerpt

_NAMES_IN_A_LINE = 20
_FAULTS = {
    GroupFault.UNKNOWN: N_("There is no group called '{name}'."),
    GroupFault.GONE: N_("There is no such group. It may have been deleted."),
    GroupFault.NAME_TAKEN: N_("There is already a group called '{name}'."),
    GroupFault.EMPTY: N_("A group needs at least one member."),
    GroupFault.NOTHING_TO_UNDO: N_("The group '{name}' has no pick to undo."),
    GroupFault.NOT_THE_LAST_PICK: N_("Only the last pick of the group '{name}' can be changed."),
    GroupFault.NO_RESERVE: N_(
        "Nobody else in this race is left. Undo the group's last pick, and race without '{name}'."
    ),
}
_ACTIONS = {
    Action.JOINED: N_("Joined: {names}"),
    Action.LEFT: N_("Left: {names}"),
    Action.PICKED: N_("Picked: {names}"),
    Action.REPLACED: N_("Pick changed to: {names}"),
    Action.UNDONE: N_("Pick undone: {names}"),
    Action.MARKED_DONE: N_("Marked as having had a turn: {names}"),
    Action.MARKED_WAITING: N_("Marked as waiting: {names}"),
}


def describe_group_error(error: GroupError) -> str:
    if error.fault is GroupFault.BAD_NAME:
        return _("A group needs a name of 1 to {limit} visible characters.", limit=LISTED_MAX_NAME)
    if error.fault is GroupFault.TOO_MANY:
        return _("You can keep at most {limit} groups.", limit=MAX_GROUPS)
    cause = _(_FAULTS[error.fault], name=excerpt(error.name))
    if error.choices:
        names = some_names(tuple(error.choices), _NAMES_IN_A_LINE)
        return f"{cause} {_('Your groups: {names}', names=names)}"
    return cause


def describe_change(change: Change) -> str:
    text = _(_ACTIONS[change.action], names=some_names(change.names, _NAMES_IN_A_LINE))
    if not change.absent:
        return text
    absent = some_names(change.absent, _NAMES_IN_A_LINE)
    return _("{change} (absent: {names})", change=text, names=absent)


def describe_cycle(group: Group) -> str:
    return _(
        "Cycle {number:,}: {waiting:,} of {members:,} still to have a turn.",
        number=group.cycle.number,
        waiting=len(group.waiting),
        members=len(group.members.names),
    )
