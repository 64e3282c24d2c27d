"""The course in words, and what is wrong with a lesson's file."""

from hanpan.chess import ChessError
from hanpan.learn.course import Chapter
from hanpan.learn.errors import Flaw, NoSuchLessonError, Problem
from hanpan.locale import N_, _
from hanpan.phrases.chess import describe_error
from hanpan.phrases.exercises import translated
from hanpan.text.safety import excerpt

_FLAWS = {
    Flaw.TOO_BIG: N_("A lesson's file has at most {limit} bytes."),
    Flaw.DEEP_KEY: N_("A field's name has at most {limit} parts, joined by dots."),
    Flaw.NOT_TEXT: N_("This is not a text file. A lesson is written in TOML."),
    Flaw.NOT_TOML: N_("This is not valid TOML: {detail}"),
    Flaw.BAD_ID: N_(
        "The file's name is the lesson's ID, and '{name}' can't be one. "
        "Use up to 40 letters, digits and hyphens."
    ),
    Flaw.BUILT_IN_ID: N_("A built-in lesson has the ID '{name}'. Give the file another name."),
    Flaw.MISSING: N_("This is missing or empty."),
    Flaw.UNKNOWN_FIELD: N_("There is no such field."),
    Flaw.NOT_A_CHOICE: N_("Choose one of these: {choices}"),
    Flaw.OUT_OF_RANGE: N_("The value or its length is out of range ({limit})."),
    Flaw.WRONG_TYPE: N_("The value is of the wrong kind."),
    Flaw.CONTROL_CHARACTER: N_("The text has a control character in it."),
    Flaw.NEEDS_FIELD: N_("The goal '{goal}' needs the field '{field}'."),
    Flaw.NEEDLESS_FIELD: N_("The goal '{goal}' has no use for the field '{field}'."),
    Flaw.NEEDS_STANDARD_RULES: N_("The goal '{goal}' needs the standard rules."),
    Flaw.REPEATED_NAME: N_("Two exercises have the name '{name}'."),
    Flaw.BAD_SQUARE: N_("'{text}' is not a square. Squares run from a1 to h8."),
    Flaw.BAD_PIECE: N_("'{text}' is not a piece on a free square. Pieces look like Ke1 or e2."),
    Flaw.TWO_BOARDS: N_("Give either fen, or white and black, not both."),
    Flaw.GAME_OVER: N_("The game is already over in this position."),
    Flaw.UNSOLVABLE: N_("The goal can't be reached."),
    Flaw.TOO_HARD_TO_PROVE: N_("There is too much to try. Use fewer moves, pieces or stars."),
    Flaw.WRONG_BEST: N_("The fewest moves are {best}, not {stated}."),
    Flaw.MORE_TO_WIN: N_("More than the stated gain of {stated} can be won."),
    Flaw.BAD_ANSWER: N_("The move {move} does not reach the goal, or loses material."),
}


def chapter_title(chapter: Chapter) -> str:
    return translated(chapter.title) or _("From your teacher")


def describe_missing_lesson(error: NoSuchLessonError) -> str:
    text = _("There is no lesson called '{name}'.", name=excerpt(error.name))
    if not error.similar:
        return text
    return _("{text} Did you mean: {names}?", text=text, names=", ".join(error.similar))


def describe_problem(problem: Problem) -> str:
    """Such as "exercise 2, stars: 'z9' is not a square." """
    places = [_("exercise {number}", number=problem.exercise)] if problem.exercise else []
    places += [excerpt(problem.field)] if problem.field else []
    if isinstance(error := problem.facts.get("error"), ChessError):
        cause = describe_error(error)
    else:
        facts = {name: excerpt(str(fact), 200) for name, fact in problem.facts.items()}
        cause = _(_FLAWS[problem.flaw], **facts)
    return f"{', '.join(places)}: {cause}" if places else cause
