"""The dialogue that sets one puzzle after another."""

from hanpan import timekeeping
from hanpan.app.learn.puzzles.judging import judge
from hanpan.app.learn.puzzles.session import Choice, Fault, Mode, PuzzleError, Session
from hanpan.app.learn.puzzles.trainer import Trainer, unfinished
from hanpan.chess import Color, MoveError
from hanpan.chess.notation.typed import read_typed_move
from hanpan.console.command_words import command_named
from hanpan.console.learn.exercise_screen import ExerciseScreen, View
from hanpan.engine.review import ReviewedMove
from hanpan.learn.puzzle import Solving
from hanpan.locale import N_, _
from hanpan.phrases import puzzles as phrases
from hanpan.phrases.chess import describe_error
from hanpan.store import Store

_ADVICE = {
    Mode.RATED: N_("Type a move, such as Nf3 or g1 f3; or hint, answer, skip or end."),
    Mode.STREAK: N_("Type a move; or skip (once) or end. One wrong move ends the streak."),
    Mode.CARDS: N_("Type a move; or hint, answer, skip, drop (for good) or end."),
}
_COMMANDS = {
    "hint": "hint h 힌트",
    "answer": "answer a solution 정답 답",
    "next": "skip next s n 건너뛰기 다음",
    "drop": "drop 빼기",
    "help": "help board ? 도움말",
    "end": "end quit exit q 끝 종료 그만",
}


class _StoppedError(Exception):
    """The learner wants to leave."""


class PuzzleDialogue:
    def __init__(self, screen: ExerciseScreen, store: Store, owner: int, mode: Mode) -> None:
        self._screen = screen
        self._store = store
        self._owner = owner
        self._mode = mode

    def run(self, choice: Choice) -> bool:
        """Return False if the learner ends it, and True if no card is left."""
        session = self._show(self._trainer.open(choice))
        while session:
            try:
                session = self._obey(session, _unless_end(self._screen.read()))
            except _StoppedError:
                return False
            except MoveError as error:
                self._screen.refuse(describe_error(error))
            except PuzzleError as error:
                if error.fault is Fault.STALE:
                    session = self._show(self._trainer.open(choice))
                self._screen.refuse(phrases.describe_puzzle_error(error))
        return True

    @property
    def _trainer(self) -> Trainer:
        """Made anew for each step, since a sitting may pass midnight."""
        return Trainer(self._store, self._owner, self._mode, timekeeping.today())

    def _obey(self, session: Session, line: str) -> Session | None:
        match "next" if session.solving.done and not line else command_named(line, _COMMANDS):
            case "next":
                return self._show(self._trainer.next(session.revision))
            case "drop":
                return self._show(self._trainer.drop(session.revision))
            case "answer":
                return self._show(self._trainer.reveal(session.revision))
            case "hint":
                return self._show(self._trainer.hint(session.revision))
            case "help":
                return self._show(session)
        return self._play(session, line)

    def _play(self, session: Session, line: str) -> Session | None:
        solving = unfinished(session)
        if not line:
            self._screen.refuse(_("Nothing was typed."))
            return session
        text = line[len("move ") :] if line.lower().startswith("move ") else line
        verdict = judge(solving, read_typed_move(solving.position, text))
        session = self._trainer.answer(session.revision, verdict)
        typed = self._refute(session, solving, verdict.refuted) if verdict.refuted else ""
        self._show(session)
        return self._obey(session, typed) if typed and not session.solving.done else session

    def _refute(self, session: Session, solving: Solving, tried: ReviewedMove) -> str:
        """Return what was typed at the pause that follows."""
        reason = phrases.word_refutation(solving, tried)
        advice = _("Press Enter to take the move back and try again.")
        view = View(
            self._heading(session),
            reason.position,
            [reason.text],
            advice=[_("Press Enter to go on.") if session.solving.done else advice],
            flipped=solving.solver is Color.BLACK,
            last_move=reason.line[reason.plies - 1] if reason.plies else None,
            marked={*reason.squares, *(square for arrow in reason.arrows for square in arrow)},
        )
        self._screen.show(view)
        return _unless_end(self._screen.pause())

    def _show(self, session: Session | None) -> Session | None:
        if session:
            solving = session.solving
            view = View(
                self._heading(session),
                solving.position,
                flipped=solving.solver is Color.BLACK,
                last_move=solving.moves[solving.ply - 1],
            )
            self._screen.show(_closing(view, session) if solving.done else _asking(view, session))
        return session

    def _heading(self, session: Session) -> str:
        standing = phrases.describe_standing(session, self._trainer.standing())
        return f"{phrases.session_title(session)} - {standing}"


def _asking(view: View, session: Session) -> View:
    solving = session.solving
    return view._replace(
        panel=[phrases.describe_last_move(solving), phrases.describe_task(solving)],
        message=phrases.describe_hint(solving) if solving.hints else "",
        advice=[_(_ADVICE[session.mode])],
        marked=solving.hinted_squares,
        legal_moves=solving.position.legal_moves(),
    )


def _closing(view: View, session: Session) -> View:
    advice = _("Press Enter to go on, or type end to stop.")
    if session.streak_is_over:
        advice = _("Press Enter for a new streak, or type end to stop.")
    outcome = phrases.describe_outcome(session)
    return view._replace(panel=outcome, message=phrases.outcome_title(session), advice=[advice])


def _unless_end(line: str | None) -> str:
    if line is None or command_named(line, _COMMANDS) == "end":
        raise _StoppedError
    return line.strip()
