"""What is said to a learner during an exercise, in words that a child can read."""

from typing import NamedTuple

from hanpan.app.learn.exercise import ExerciseSession, Feedback, Hint
from hanpan.chess import Kind, Move, Placed, Position, Square, Termination
from hanpan.learn.forcing import material_gain
from hanpan.learn.goal import COLLECTING_GOALS, Goal
from hanpan.learn.lesson import Exercise, Text
from hanpan.learn.pawn_ending import kings_in_opposition, pawn_owner
from hanpan.learn.ruling import Fault, Mistake
from hanpan.locale import N_, _, current_language, ngettext
from hanpan.phrases.chess import (
    describe_move,
    describe_refusal,
    piece_name,
    side_name,
    termination_name,
)
from hanpan.phrases.reasons import word_learners_reason

_TASKS = {
    Goal.STARS: N_("Land on every star."),
    Goal.CAPTURE: N_("Take all of {other}'s pieces."),
    Goal.LINE: N_("Find the best move for {side}."),
    Goal.SAFE: N_("Make a move that keeps all your pieces safe."),
    Goal.CHECK: N_("Give check, without losing a piece."),
    Goal.STALEMATE: N_("Leave {other} with no move, but not in check."),
    Goal.WIN: N_("Win against the computer."),
    Goal.PROMOTE: N_("Bring a pawn safely to the far side."),
}
_FIRST_HINTS = {
    Goal.NAME: N_("The letters run along the bottom, and the numbers up the side."),
    Goal.SQUARE: N_("Look at the pieces one by one."),
    Goal.STARS: N_("Look where you can go in one move. Which square leads on to a star?"),
    Goal.CAPTURE: N_("Before you take a piece, look whether another one guards it."),
    Goal.MOVE: N_("Read the task once more, and look at your pieces one by one."),
    Goal.LINE: N_("Look at every check, every capture and every attack."),
    Goal.SAFE: N_("What could {other} do to you on the next move?"),
    Goal.CHECK: N_("From which squares would a piece of yours attack the king?"),
    Goal.STALEMATE: N_("Find the squares that the king can still go to, and guard them."),
    Goal.GAIN: N_("Look at every check, every capture and every attack."),
    Goal.MATE: N_("Look at every way to attack the king. Where could it run?"),
    Goal.WIN: N_("Keep your pieces safe, and leave the other king less and less room."),
    Goal.PROMOTE: N_("Can the other king catch your pawn? If so, your king must help."),
    Goal.HOLD: N_("What does {other} want to do next? Stand in the way."),
}
_FAULTS = {
    Fault.NOT_THE_MOVE: N_("That is not the move that we are looking for."),
    Fault.DEAD_END: N_("From there you can't reach everything that is left."),
    Fault.NOT_CHECK: N_("That is not check: nothing attacks the king on {king}."),
    Fault.MATE_AVOIDED: N_("{reply} Then you can't win in the moves that are left."),
    Fault.NOTHING_TAKEN: N_("That move takes nothing."),
    Fault.DEFENDED: N_("{reply} Then you can't win enough in the moves that are left."),
    Fault.WIN_LOST: N_("{reply} Then {other} can stop you from winning."),
    Fault.DRAW_LOST: N_("{reply} Then you can't stop {other} any more."),
    Fault.GAME_LOST: N_("{reply} No move could stop that, so this game is lost. Start again!"),
    Fault.OUT_OF_MOVES: N_("Your moves have run out. Start again, and try a hint."),
}


class Remark(NamedTuple):
    """Sentences, and what to point at on the board."""

    text: str
    arrows: tuple[tuple[Square, Square], ...] = ()
    squares: tuple[Square, ...] = ()


def translated(text: Text | None) -> str:
    return text.translated(current_language()) if text else ""


def describe_task(exercise: Exercise) -> str:
    """The lesson's own words, or else the usual ones for the goal."""
    return translated(exercise.text) or _usual_task(exercise)


def describe_count(session: ExerciseSession) -> str:
    """How many moves are made and how many there may be; empty if that does not matter."""
    exercise, made = session.exercise, session.moves_made
    if exercise.goal in COLLECTING_GOALS:
        return _("Moves: {made} (best: {best})", made=made, best=exercise.moves)
    if (exercise.moves or 1) > 1:
        return _("Moves: {made} of {limit}", made=made, limit=exercise.moves)
    return ""


def remark_on(session: ExerciseSession, feedback: Feedback) -> Remark:
    """For the answer just given. It belongs on `feedback.position`, unless the move was right."""
    if refusal := feedback.refusal:
        culprit = refusal.culprit_square
        return Remark(describe_refusal(refusal), squares=() if culprit is None else (culprit,))
    if feedback.square is not None and feedback.failed:
        return _wrong_square(session.exercise, feedback.square)
    if feedback.mistake and feedback.move:
        return _mistake(session, feedback, feedback.mistake, feedback.move)
    reply = describe_move(feedback.position, feedback.reply) if feedback.reply else ""
    return Remark(_joined(reply, _praise(session) if feedback.solved else ""))


def word_hint(session: ExerciseSession, hint: Hint) -> Remark:
    exercise = session.exercise
    if hint.square is not None and hint.step == 2:
        file = str(hint.square)[0]
        squares = tuple(square for square in Square if square.file == hint.square.file)
        return Remark(_("Look at the squares with the letter {file}.", file=file), squares=squares)
    if hint.square is not None:
        return Remark(_("The square is {square}.", square=hint.square), squares=(hint.square,))
    if hint.origin is None:
        return Remark(translated(exercise.hint) or _usual_hint(exercise))
    facts = {"piece": _name_at(session.position, hint.origin), "origin": hint.origin}
    if hint.move is None:
        return Remark(_("Move the {piece} on {origin}.", **facts), squares=(hint.origin,))
    text = _("Move the {piece} from {origin} to {target}.", target=hint.move.target, **facts)
    if hint.move.promotion:
        text = _joined(text, _("It becomes a {piece}.", piece=piece_name(hint.move.promotion)))
    return Remark(text, _arrow(hint.move))


def _usual_hint(exercise: Exercise) -> str:
    if exercise.goal is Goal.GAIN and (exercise.moves or 1) == 1:
        return _("Find everything that you can take. Would you be taken back?")
    return _(_FIRST_HINTS[exercise.goal], other=side_name(exercise.start.turn.opponent))


def _usual_task(exercise: Exercise) -> str:
    moves, other = exercise.moves or 1, side_name(exercise.start.turn.opponent)
    match exercise.goal:
        case Goal.NAME:
            return _("Find the square {square}.", square=exercise.squares[0])
        case Goal.GAIN if moves == 1:
            return ngettext("Win {count} point.", "Win {count} points.", exercise.gain)
        case Goal.GAIN:
            return ngettext(
                "Win {count} point in {moves} moves.",
                "Win {count} points in {moves} moves.",
                exercise.gain,
                moves=moves,
            )
        case Goal.MATE if exercise.start.rule_set.has_check:
            return ngettext("Checkmate in {count} move.", "Checkmate in {count} moves.", moves)
        case Goal.MATE:
            return ngettext(
                "Take the king in {count} move.", "Take the king in {count} moves.", moves
            )
        case Goal.HOLD:
            return ngettext(
                "Keep the draw for {count} move.", "Keep the draw for {count} moves.", moves
            )
    return _(_TASKS[exercise.goal], side=side_name(exercise.start.turn), other=other)


def _praise(session: ExerciseSession) -> str:
    exercise, made = session.exercise, session.moves_made
    own_words = translated(exercise.praise)
    if exercise.goal in COLLECTING_GOALS and made > (exercise.moves or made):
        facts = {"made": made, "best": exercise.moves}
        return _("Well done! You took {made} moves. It can also be done in {best}.", **facts)
    outcome = None if exercise.on_practice_board else session.position.outcome()
    if outcome and outcome.termination is Termination.CHECKMATE:
        return _joined(_("Checkmate! Well done!"), own_words)
    return _joined(_("Well done!"), own_words)


def _wrong_square(exercise: Exercise, square: Square) -> Remark:
    if piece := exercise.start.piece_at(square):
        facts = {"side": side_name(piece.color), "piece": piece_name(piece.kind)}
        text = _("No, that is {side}'s {piece} on {square}.", square=square, **facts)
    elif exercise.goal is Goal.NAME:
        facts = {"letter": str(square)[0], "number": str(square)[1]}
        text = _("No, that is {square}: letter {letter}, number {number}.", square=square, **facts)
    else:
        text = _("No, it is not {square}.", square=square)
    return Remark(_joined(text, translated(exercise.wrong)), squares=(square,))


def _mistake(session: ExerciseSession, feedback: Feedback, mistake: Mistake, move: Move) -> Remark:
    position, reply = feedback.position, mistake.reply
    other = session.position.turn.opponent
    king = position.king(other)
    match mistake.fault:
        case Fault.PIECE_TAKEN if reply:
            return Remark(_loss(session, position, move, reply), _arrow(reply))
        case Fault.MATED if reply:
            sequel = "" if position.play(reply).outcome() else _("Then you can't stop checkmate.")
            text = _joined(_("Oh no!"), describe_move(position, reply), sequel)
            return Remark(text, _arrow(reply))
        case Fault.GAME_DRAWN if mistake.termination and king is not None:
            return _draw(position, mistake.termination, king)
        case Fault.NOT_MATE if reply:
            return Remark(_way_out(position, reply), _arrow(reply))
        case Fault.NOT_STALEMATE if reply:
            text = _("{other} still has a move.", other=side_name(other))
            return Remark(_joined(text, describe_move(position, reply)), _arrow(reply))
        case Fault.NOT_STALEMATE:
            return Remark(_("That is checkmate! It wins a game, but here we want stalemate."))
        case Fault.TOO_LITTLE:
            return Remark(_too_little(session, position, move, reply), _arrow(reply))
    answer = describe_move(position, reply) if reply else ""
    text = _(_FAULTS[mistake.fault], reply=answer, other=side_name(other), king=king)
    reason = feedback.review and word_learners_reason(feedback.review)
    why = reason.text if reason else translated(session.exercise.wrong)
    if not why and reply and mistake.fault in (Fault.WIN_LOST, Fault.DRAW_LOST):
        why = _pawn_ending_reason(position.play(reply))
    pointed = (king,) if mistake.fault is Fault.NOT_CHECK and king is not None else ()
    if mistake.fault is Fault.NOT_THE_MOVE:
        text = describe_move(session.position, move) if why else text
    return Remark(_joined(text, why), _arrow(reply), pointed)


def _pawn_ending_reason(position: Position) -> str:
    """For king and pawn against king, spoilt by the side that is now to move."""
    owner = pawn_owner(position)
    if owner is None:
        return ""
    if kings_in_opposition(position):
        return _("The kings face each other, and it is your turn.")
    if owner is position.turn:
        return _("The king will stop your pawn.")
    return _("The pawn will get through.")


def _capture_of_learner(position: Position, reply: Move) -> str:
    victim = position.piece_at(reply.target)
    if victim is None:  # a promotion, or en passant
        return _joined(_("Oh no!"), describe_move(position, reply))
    return _(
        "Oh no! {other}'s {piece} on {origin} can take your {victim} on {target}.",
        other=side_name(victim.color.opponent),
        piece=_name_at(position, reply.origin),
        origin=reply.origin,
        victim=piece_name(victim.kind),
        target=reply.target,
    )


def _loss(session: ExerciseSession, position: Position, move: Move, reply: Move) -> str:
    text, victim = _capture_of_learner(position, reply), position.piece_at(reply.target)
    if session.exercise.on_practice_board or victim is None or victim.kind is Kind.KING:
        return text
    if session.position.captured_by(move) or position.attackers(victim.color, reply.target):
        return _joined(text, _("You would lose more than you get."))
    return text


def _draw(position: Position, termination: Termination, king: Square) -> Remark:
    other = side_name(position.turn)
    if termination is Termination.STALEMATE:
        text = _("Stalemate! {other} has no move but is not in check. That is a draw.", other=other)
        return Remark(text, squares=(king,))
    return Remark(_("That is only a draw ({reason}).", reason=termination_name(termination)))


def _way_out(position: Position, reply: Move) -> str:
    facts = {"piece": _name_at(position, reply.origin), "target": reply.target}
    if victim := position.captured_by(reply):
        facts["victim"] = piece_name(victim.kind)
        return _(
            "Check, but not checkmate: the {piece} can take your {victim} on {target}.", **facts
        )
    if reply.origin == position.king(position.turn):
        return _("Check, but not checkmate: the king can run to {target}.", target=reply.target)
    return _("Check, but not checkmate: the {piece} can block on {target}.", **facts)


def _too_little(
    session: ExerciseSession, position: Position, move: Move, reply: Move | None
) -> str:
    if reply:
        return _(
            "{reply} So that move does not win enough.", reply=_capture_of_learner(position, reply)
        )
    points = material_gain(session.position, move)
    return ngettext(
        "That move wins {count} point. You can win more.",
        "That move wins {count} points. You can win more.",
        points,
    )


def _name_at(position: Position, square: Square) -> str:
    return piece_name(Placed.at(position, square).kind)


def _arrow(move: Move | None) -> tuple[tuple[Square, Square], ...]:
    return ((move.origin, move.target),) if move else ()


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
