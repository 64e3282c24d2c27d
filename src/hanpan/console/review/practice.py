"""The dialogue that sets each mistake up again and asks for a better move."""

from hanpan.app.review.finding import GameToReview
from hanpan.app.review.practice import Attempt, Practice
from hanpan.chess import Color, Move, MoveError
from hanpan.chess.notation.typed import read_typed_move
from hanpan.console.chess.board import draw_board
from hanpan.console.chess.prompt import read_plainly
from hanpan.console.command_words import command_named
from hanpan.console.review.report import Formatter
from hanpan.console.streams import refuse
from hanpan.engine.review import Analyst, Review, ReviewedMove
from hanpan.locale import N_, _
from hanpan.phrases.chess import describe_error, side_name
from hanpan.phrases.practice import describe_attempt, describe_hint
from hanpan.phrases.review import describe_swing, explain, format_move
from hanpan.phrases.review_report import better_line, title

_HELP = N_("Type a move, such as Nf3 or g1 f3; or hint, answer, skip or end.")
_COMMANDS = {
    "hint": "hint h 힌트",
    "answer": "answer a solution 정답 답",
    "skip": "skip next s 다음",
    "end": "end quit exit q 끝 종료 그만",
    "help": "help ? 도움말",
}


def practise(game: GameToReview, review: Review, analyst: Analyst) -> bool:
    """Go through one game's mistakes. Return whether the player wants to go on."""
    print(*Formatter().heading(title(game)), sep="\n")
    practice = Practice(game.game, review, game.side, analyst)
    count = len(practice.mistakes)
    if not count:
        _say(_("There are no mistakes or blunders to practise."))
        return True
    _say(_(_HELP))
    while mistake := practice.current:
        _show(
            game, mistake, _("Mistake {number} of {count}", number=practice.done + 1, count=count)
        )
        if not _ask(practice, mistake):
            break
    print()
    _say(_("You put right {solved} of {count}.", solved=practice.solved, count=count))
    return practice.current is None


def _ask(practice: Practice, mistake: ReviewedMove) -> bool:
    """Ask until the mistake is solved or skipped. Return False if the player ends instead."""
    while practice.current is mistake:
        line = read_plainly(f"{side_name(mistake.color)}> ")
        if line is None or (command := command_named(line, _COMMANDS)) == "end":
            return False
        match command:
            case "skip":
                practice.skip()
            case "help":
                _say(_(_HELP))
            case "hint":
                _say(describe_hint(practice.hint()))
            case "answer":
                _say(explain(mistake), _("Better: {line}", line=better_line(mistake)))
                practice.skip()
            case _:
                if move := _read_move(mistake, line):
                    _show_attempt(practice.attempt(move), mistake)
    return True


def _show(game: GameToReview, mistake: ReviewedMove, heading: str) -> None:
    formatter = Formatter()
    diagram = draw_board(
        mistake.position,
        formatter.style,
        flipped=mistake.color is Color.BLACK,
        last_move=game.game.moves[mistake.ply - 2] if mistake.ply > 1 else None,
    )
    played = formatter.coloured(format_move(mistake), mistake)
    task = _(
        "{side} played {move}. Find a better move.", side=side_name(mistake.color), move=played
    )
    print("", *formatter.beside(diagram, [heading, "", task, describe_swing(mistake)]), sep="\n")


def _show_attempt(attempt: Attempt, mistake: ReviewedMove) -> None:
    verdict = describe_attempt(attempt)
    if attempt.solved:
        _say(verdict, _("Best: {line}", line=better_line(mistake)))
    else:
        _say(verdict, explain(attempt.move, missed=False) or describe_swing(attempt.move))


def _say(*paragraphs: str | None) -> None:
    for text in filter(None, paragraphs):
        print(*Formatter().paragraph(text), sep="\n")


def _read_move(mistake: ReviewedMove, line: str) -> Move | None:
    words = line.split()
    if words and words[0].lower() == "move":
        del words[0]
    if not words:
        refuse(_(_HELP))
        return None
    try:
        return read_typed_move(mistake.position, " ".join(words))
    except MoveError as error:
        refuse(describe_error(error))
        return None
