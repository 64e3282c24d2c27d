"""The dialogue that sets each mistake up again and asks for a better move."""

from hanpan.chess import Color, Move, MoveError
from hanpan.chess.notation.typed import read_typed_move
from hanpan.console.chess.board import draw_board
from hanpan.console.chess.prompt import read_plainly
from hanpan.console.review import summary
from hanpan.console.review.report import Sheet
from hanpan.console.review.subject import Subject
from hanpan.console.streams import refuse
from hanpan.engine.review import Analyst, Review, ReviewedMove
from hanpan.engine.review.practice import try_move
from hanpan.locale import _
from hanpan.phrases.chess import describe_error, piece_name, side_name
from hanpan.phrases.review import describe_swing, explain, format_move

_TIME_FACTOR = 3  # a try is searched about as long as the mistake was
_COMMANDS = {
    "hint": "hint h 힌트",
    "answer": "answer a solution 정답 답",
    "skip": "skip next s 다음",
    "end": "end quit exit q 끝 종료 그만",
    "help": "help ? 도움말",
}


class Practice:
    """Goes through the mistakes of one game after another."""

    def __init__(self, analyst: Analyst) -> None:
        self._ended = False
        self._analyst = analyst
        self._sheet = Sheet()

    def run(self, subject: Subject, review: Review) -> bool:
        """Returns whether the player wants to go on."""
        print(*self._sheet.heading(subject.title()), sep="\n")
        mistakes = [move for move in review.marked(subject.player) if move.serious]
        if not mistakes:
            self._say(_("There are no mistakes or blunders to practise."))
            return True
        self._help()
        solved = 0
        for number, mistake in enumerate(mistakes, 1):
            heading = _("Mistake {number} of {count}", number=number, count=len(mistakes))
            solved += self._exercise(subject, review, mistake, heading)
            if self._ended:
                break
        print()
        self._say(_("You put right {solved} of {count}.", solved=solved, count=len(mistakes)))
        return not self._ended

    def _exercise(
        self, subject: Subject, review: Review, mistake: ReviewedMove, heading: str
    ) -> bool:
        """Ask until a good move comes, or the player gives up. Returns whether one came."""
        self._show(subject, mistake, heading)
        hints = 0
        while (line := read_plainly(f"{side_name(mistake.color)}> ")) is not None:
            match _command(line):
                case "end":
                    break
                case "skip":
                    return False
                case "help":
                    self._help()
                case "hint":
                    hints += 1
                    self._say(_hint(mistake, hints))
                case "answer":
                    self._say(
                        explain(mistake), _("Better: {line}", line=summary.better_line(mistake))
                    )
                    return False
                case _:
                    move = _read_move(mistake, line)
                    if move and self._accepts(subject, review, mistake, move):
                        return True
        self._ended = True
        return False

    def _accepts(self, subject: Subject, review: Review, mistake: ReviewedMove, move: Move) -> bool:
        time_ms = _TIME_FACTOR * review.movetime_ms
        good, tried = try_move(self._analyst, subject.game, mistake, move, time_ms)
        best = _("Best: {line}", line=summary.better_line(mistake))
        if good and move == mistake.before.best:
            self._say(_("Right: {move} is the best move.", move=tried.san), best)
        elif good:
            self._say(_("Right: {move} is about as good as the best move.", move=tried.san), best)
        else:
            if move == mistake.move:
                verdict = _("{move} is the move from the game. Try another.", move=tried.san)
            else:
                verdict = _("There is a better move than {move}. Try again.", move=tried.san)
            self._say(verdict, explain(tried, missed=False) or describe_swing(tried))
        return good

    def _show(self, subject: Subject, mistake: ReviewedMove, heading: str) -> None:
        diagram = draw_board(
            mistake.position,
            self._sheet.style,
            flipped=mistake.color is Color.BLACK,
            last_move=subject.game.moves[mistake.ply - 2] if mistake.ply > 1 else None,
        )
        played = self._sheet.judged(format_move(mistake), mistake)
        side = side_name(mistake.color)
        task = _("{side} played {move}. Find a better move.", side=side, move=played)
        print(
            "", *self._sheet.beside(diagram, [heading, "", task, describe_swing(mistake)]), sep="\n"
        )

    def _help(self) -> None:
        self._say(_("Type a move, such as Nf3 or g1 f3; or hint, answer, skip or end."))

    def _say(self, *paragraphs: str | None) -> None:
        for text in filter(None, paragraphs):
            print(*self._sheet.paragraph(text), sep="\n")


def _command(line: str) -> str | None:
    word = line.strip().lower()
    return next((name for name, words in _COMMANDS.items() if word in words.split()), None)


def _read_move(mistake: ReviewedMove, line: str) -> Move | None:
    words = line.split()
    if words and words[0].lower() == "move":
        del words[0]
    if not words:
        refuse(_("Type a move, such as Nf3 or g1 f3; or hint, answer, skip or end."))
        return None
    try:
        return read_typed_move(mistake.position, " ".join(words))
    except MoveError as error:
        refuse(describe_error(error))
        return None


def _hint(mistake: ReviewedMove, number: int) -> str:
    """First the piece, then where it goes."""
    best = mistake.before.line[0]
    piece = piece_name(mistake.position.pieces()[best.origin].kind)
    if number == 1:
        return _("Look for a move with the {piece} on {origin}.", piece=piece, origin=best.origin)
    return _("The {piece} belongs on {target}.", piece=piece, target=best.target)
