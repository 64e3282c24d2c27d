"""The kind of a wrong answer: one of those that the insights count in games, where one fits."""

from enum import StrEnum

from hanpan.app.insights.mistake_kinds import MistakeKind, kind_of
from hanpan.app.learn.exercise import ExerciseSession, Feedback
from hanpan.app.review.digest import mistake_in
from hanpan.learn.goal import Goal
from hanpan.learn.ruling import Fault


class BeginnerMistake(StrEnum):
    """These happen only in exercises."""

    SQUARE = "square"
    ROUTE = "route"


Kind = MistakeKind | BeginnerMistake

_KINDS: dict[Fault, Kind] = {
    Fault.WRONG_SQUARE: BeginnerMistake.SQUARE,
    Fault.DEAD_END: BeginnerMistake.ROUTE,
    Fault.PIECE_TAKEN: MistakeKind.HANGING,
    Fault.MATED: MistakeKind.MATE,
    Fault.GAME_DRAWN: MistakeKind.DRAW,
    Fault.DEFENDED: MistakeKind.MISSED_COMBINATION,
    Fault.NOTHING_TAKEN: MistakeKind.MISSED_CAPTURE,
    Fault.TOO_LITTLE: MistakeKind.MISSED_CAPTURE,
}
_BLUNDERS = (Fault.PIECE_TAKEN, Fault.MATED, Fault.GAME_DRAWN)


def mistake_kind(session: ExerciseSession, feedback: Feedback) -> Kind:
    """For the wrong answer that the session has just judged."""
    assert feedback.mistake
    fault, exercise = feedback.mistake.fault, session.exercise
    if feedback.review:
        return kind_of(mistake_in(feedback.review))
    if exercise.goal is Goal.MATE and fault not in _BLUNDERS and exercise.start.rule_set.has_check:
        return MistakeKind.MISSED_MATE
    if fault is Fault.PIECE_TAKEN and _is_taken_back(session, feedback):
        return MistakeKind.BAD_CAPTURE
    return _KINDS.get(fault, MistakeKind.OTHER)


def read_kind(stored: str) -> Kind:
    return BeginnerMistake(stored) if stored in list(BeginnerMistake) else MistakeKind(stored)


def _is_taken_back(session: ExerciseSession, feedback: Feedback) -> bool:
    move, reply = feedback.move, feedback.mistake and feedback.mistake.reply
    if not (move and reply):
        return False
    return reply.target == move.target and session.position.piece_at(move.target) is not None
