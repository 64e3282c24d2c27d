"""Solving puzzles, in words."""

from collections.abc import Collection

from hanpan.app.learn.puzzles.session import Fault, Mode, PuzzleError, Session
from hanpan.app.learn.puzzles.trainer import Standing
from hanpan.chess import Color, Move, Theme
from hanpan.engine.review import ReviewedMove
from hanpan.learn.puzzle import MOST_HINTS, Solving
from hanpan.locale import LANGUAGES, N_, _, ngettext, speaking
from hanpan.phrases.chess import describe_move, piece_name, side_name
from hanpan.phrases.motifs import theme_name
from hanpan.phrases.move_names import name_line, name_move
from hanpan.phrases.reasons import Reason, word_learners_reason
from hanpan.store.solvers import Solver
from hanpan.text.safety import excerpt

_LEVEL = (40, 60)  # winning chances
_FAULTS = {
    Fault.NO_SUCH_THEME: N_("No puzzle has the theme '{theme}'."),
    Fault.STALE: N_("This puzzle had gone on already. Here is where you are now."),
    Fault.FINISHED: N_("This puzzle is over. Go on to the next."),
    Fault.NO_HINTS: N_("There are no hints in a streak."),
    Fault.NO_SKIPS: N_("You have used this streak's one skip."),
    Fault.NOT_A_CARD: N_("Only a mistake that has come back can be dropped."),
}


def describe_puzzle_error(error: PuzzleError) -> str:
    return _(_FAULTS[error.fault], theme=excerpt(error.theme))


def theme_title(theme: str) -> str:
    """An imported theme that we don't know goes by lichess's name."""
    return theme_name(Theme(theme)) if theme in list(Theme) else theme


def find_theme(typed: str, themes: Collection[str]) -> str:
    """The theme of this name or title, in either language; else the text itself."""
    for language in LANGUAGES:
        with speaking(language):
            for theme in themes:
                if theme and _bare(typed) in (_bare(theme), _bare(theme_title(theme))):
                    return theme
    return typed


def format_rating(solver: Solver) -> str:
    rating = f"{solver.rating.value:.0f}"
    return _("about {rating}", rating=rating) if solver.rating.provisional else rating


def session_title(session: Session) -> str:
    if session.mode is Mode.STREAK:
        return _("Streak: {streak}", streak=session.streak)
    if session.solving.puzzle.blunder:
        return _("From your game")
    if session.mode is Mode.CARDS:
        return _("A puzzle that you missed")
    return theme_title(session.choice.theme) if session.choice.theme else _("Puzzle")


def describe_standing(session: Session, standing: Standing) -> str:
    if session.mode is Mode.STREAK:
        return _("best {streak}", streak=standing.solver.best_streak)
    if session.mode is Mode.CARDS:
        return _("{count} left today", count=standing.cards_left)
    rating = _("your rating {rating}", rating=format_rating(standing.solver))
    return rating if session.change is None else f"{rating} ({session.change:+})"


def describe_last_move(solving: Solving) -> str:
    """The opponent's move, which is to be answered."""
    return describe_move(solving.positions[solving.ply - 1], solving.moves[solving.ply - 1])


def describe_task(solving: Solving) -> str:
    if solving.ply > 1:
        return _("Right! Keep going.")
    if blunder := solving.puzzle.blunder:
        played = name_move(solving.position, solving.position.parse_move(blunder))
        return _("Here you played {move}. Find a better move.", move=played)
    if solving.solver is Color.WHITE:
        return _("You have the white pieces. Find the best move.")
    return _("You have the black pieces. Find the best move.")


def describe_hint(solving: Solving) -> str:
    move = solving.expected
    piece = piece_name(solving.position.pieces()[move.origin].kind)
    if solving.hints < MOST_HINTS:
        return _("Look for a move with the {piece} on {origin}.", piece=piece, origin=move.origin)
    return _("The {piece} belongs on {target}.", piece=piece, target=move.target)


def outcome_title(session: Session) -> str:
    if session.streak_is_over:
        return _("The streak ends at {streak}.", streak=session.streak)
    return _("Here is the solution.") if session.solving.revealed else _("Solved!")


def describe_outcome(session: Session) -> list[str]:
    """The solution of a puzzle that is done, what it was about, and what follows."""
    solving, puzzle = session.solving, session.solving.puzzle
    lines = [name_line(solving.positions[1], solving.moves[1:])]
    if not puzzle.blunder:
        themes = [theme_name(theme) for theme in Theme if theme in puzzle.themes.split()]
        lines.append(", ".join([*themes, _("Difficulty {rating}", rating=puzzle.rating)]))
    if session.mode is Mode.RATED and session.change is None:
        helped, repeated = _("Not rated, since you had a hint."), _("Not rated: you saw it before.")
        lines.append(helped if session.rated else repeated)
    if session.returns_in is not None:
        lines.append(_("It comes back {when}.", when=describe_day(session.returns_in)))
    return lines


def describe_day(days_ahead: int) -> str:
    if days_ahead <= 1:
        return _("tomorrow") if days_ahead == 1 else _("later today")
    return ngettext("in {count} day", "in {count} days", days_ahead)


def word_refutation(solving: Solving, tried: ReviewedMove) -> Reason:
    """Why a move fails, with no word of the solution."""
    opening = _("That is not the move.")
    if str(tried.move) == solving.puzzle.blunder:
        opening = _("That is the move from the game.")
    if reason := word_learners_reason(tried):
        return reason._replace(text=f"{opening} {reason.text}")
    after, reply = tried.position.play(tried.move), tried.after.best
    text = f"{opening} {_describe_shortfall(solving, tried, reply)}"
    arrows = ((reply.origin, reply.target),) if reply else ()
    return Reason(text, tried.refutation, 1, after, arrows, ())


def _describe_shortfall(solving: Solving, tried: ReviewedMove, reply: Move | None) -> str:
    """For a move that loses nothing but the chance."""
    if reply is None:
        return _("It ends the game in a draw.")
    facts = {
        "opponent": side_name(solving.solver.opponent),
        "reply": name_move(tried.position.play(tried.move), reply),
    }
    chances = tried.after.evaluation.chances(solving.solver)
    if solving.ply == len(solving.line) - 1 and _ends_in_mate(solving):
        return _("{opponent} can still play {reply}. Look for checkmate at once.", **facts)
    if chances < _LEVEL[0]:
        return _("{opponent} plays {reply} and stands better.", **facts)
    if chances <= _LEVEL[1]:
        return _("{opponent} plays {reply}, and the game is about even.", **facts)
    return _("{opponent} plays {reply}. You are ahead, but there is a stronger move.", **facts)


def _ends_in_mate(solving: Solving) -> bool:
    return solving.positions[-1].is_check() and not solving.positions[-1].legal_moves()


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
