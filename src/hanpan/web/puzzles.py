"""Puzzles and the day's agenda as the pages show them."""

from collections import Counter

from hanpan.app.learn.puzzles.judging import Verdict
from hanpan.app.learn.puzzles.session import Mode, Session
from hanpan.app.learn.puzzles.trainer import Standing
from hanpan.app.learn.today import Agenda
from hanpan.learn.puzzle import Solving
from hanpan.locale import _
from hanpan.phrases import puzzles as phrases
from hanpan.phrases import today
from hanpan.phrases.exercises import Remark, translated
from hanpan.web.exercises import picture, shapes
from hanpan.web.models.lessons import Picture, Shape
from hanpan.web.models.puzzles import (
    DueExercise,
    Outcome,
    PuzzleVerdict,
    PuzzleView,
    Suggestion,
    ThemeSummary,
    Today,
)


def theme_summaries(counts: Counter[str]) -> list[ThemeSummary]:
    """Those with a title of ours come first."""
    themes = [
        ThemeSummary(id=theme, title=phrases.theme_title(theme), puzzles=count)
        for theme, count in counts.items()
        if theme
    ]
    return sorted(themes, key=lambda theme: (theme.title == theme.id, theme.title))


def puzzle_view(session: Session, standing: Standing) -> PuzzleView:
    solving = session.solving
    return PuzzleView(
        revision=session.revision,
        title=phrases.session_title(session),
        standing=phrases.describe_standing(session, standing),
        side=solving.solver,
        task="" if solving.done else phrases.describe_task(solving),
        last_move="" if solving.done else phrases.describe_last_move(solving),
        pictures=_pictures(solving),
        legal=[] if solving.done else list(map(str, solving.position.legal_moves())),
        hint=phrases.describe_hint(solving) if solving.hints else None,
        may_skip=session.mode is not Mode.STREAK or session.skips > 0,
        outcome=_outcome(session) if solving.done else None,
    )


def puzzle_verdict(solving: Solving, verdict: Verdict, puzzle: PuzzleView) -> PuzzleVerdict:
    """`solving` is as it was before the move."""
    if verdict.refuted is None:
        shown = picture(solving.position.play(verdict.move), verdict.move)
        return PuzzleVerdict(verdict="right", text="", picture=shown, puzzle=puzzle)
    reason = phrases.word_refutation(solving, verdict.refuted)
    shown = picture(reason.position, reason.line[reason.plies - 1] if reason.plies else None)
    shown.shapes = shapes(Remark("", reason.arrows, reason.squares), "red")
    return PuzzleVerdict(verdict="wrong", text=reason.text, picture=shown, puzzle=puzzle)


def today_view(agenda: Agenda) -> Today:
    lesson, spot = agenda.lesson, agenda.weak_spot
    return Today(
        due=agenda.due,
        summary=today.describe_due(agenda),
        kinds=today.describe_due_kinds(agenda),
        later=today.describe_later(agenda) if agenda.later or not agenda.due else None,
        exercises=[
            DueExercise(
                id=its.exercise_id(exercise),
                title=_("From the lesson: {title}", title=translated(its.title)),
            )
            for its, exercise in agenda.exercises
        ],
        lesson=Suggestion(text=translated(lesson.title), lesson=lesson.id) if lesson else None,
        weak_spot=Suggestion(
            text=today.describe_weak_spot(spot),
            lesson=spot.lesson.id if spot.lesson else None,
            theme=spot.theme,
        )
        if spot
        else None,
        record=today.describe_record(agenda.solver),
    )


def _pictures(solving: Solving) -> list[Picture]:
    steps = zip(solving.positions[: solving.ply + 1], (None, *solving.moves), strict=False)
    pictures = [picture(position, move) for position, move in steps]
    if solving.hints:
        squares = "".join(map(str, solving.hinted_squares))
        pictures[-1].shapes = [Shape(squares=squares, color="green")]
    elif solving.puzzle.blunder and not solving.done:
        pictures[-1].shapes = [Shape(squares=solving.puzzle.blunder[:4], color="red")]
    return pictures


def _outcome(session: Session) -> Outcome:
    title, lines = phrases.outcome_title(session), phrases.describe_outcome(session)
    return Outcome(solved=not session.solving.revealed, title=title, lines=lines)
