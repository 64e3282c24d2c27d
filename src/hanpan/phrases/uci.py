"""The UCI server's notices, in words."""

from hanpan.engine.uci.server import (
    HashTooLarge,
    NotCompiled,
    Notice,
    OptionClamped,
    TooManyMoves,
    UnknownOption,
)
from hanpan.locale import _
from hanpan.phrases.chess import describe_error


def describe_notice(notice: Notice) -> str:
    match notice:
        case NotCompiled():
            return _("The engine is not compiled here, so it is slower and weaker.")
        case HashTooLarge():
            return _("There is not enough memory for that Hash, so the default is used.")
        case UnknownOption(setting):
            return _("No such option or value: {setting}", setting=setting)
        case OptionClamped(name, value):
            return _("Out of range, so {name} is set to {number}.", name=name, number=value)
        case TooManyMoves(limit):
            return _("A position may have up to {limit:,} half-moves.", limit=limit)
        case _:
            return describe_error(notice)
