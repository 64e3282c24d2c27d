"""Puzzles as CSV, in the columns of lichess's puzzle database."""

import csv
import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain, islice
from typing import NamedTuple, TextIO

from hanpan.chess import ChessError, Position, find_motifs
from hanpan.formats.spreadsheets import escape_cell
from hanpan.learn.puzzle import Puzzle
from hanpan.text.encoding import wide_encoding
from hanpan.text.packed import Member
from hanpan.text.safety import printable

COLUMNS = (
    *("PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays"),
    *("Themes", "GameUrl", "OpeningTags"),
)
LONGEST_LINE = 10_000  # characters; lichess's have about 200
LONGEST_ID = 40
HIGHEST_RATING = 4_000
RANGES = {
    "Rating": (0, HIGHEST_RATING),
    "RatingDeviation": (0, 1_000),
    "Popularity": (-100, 100),
    "NbPlays": (0, 2_000_000_000),
}
MOST_THEMES = 30

_LINES_BEFORE_HEADER = 20
_DELIMITERS = ",;\t|"
_ID = re.compile(rf"\w[\w.\- ]{{0,{LONGEST_ID - 1}}}")
_THEME = re.compile("[A-Za-z][A-Za-z0-9]{0,39}")
_WHOLE_NUMBER = re.compile(r"[-+]?(\d{1,10}|\d{1,3}([, \xa0\u202f']\d{3}){1,3})([.,]00?)?")
_PLACEMENT = re.compile(r"(\w+/){7}\w+ ")
_DEFAULTS = Puzzle("", "", "")

_Line = tuple[int, str]
"""Its number and its text."""


class RowFault(Enum):
    NO_HEADER = auto()
    TOO_LONG = auto()
    MALFORMED = auto()
    BAD_ID = auto()
    ID_TAKEN = auto()
    BAD_NUMBER = auto()
    BAD_THEME = auto()
    TOO_MANY_THEMES = auto()
    BAD_FEN = auto()
    BAD_MOVE = auto()
    MOVE_COUNT = auto()


class RowError(ValueError):
    """`text` is what is wrong in the `column`. Lines count from 1; 0 is the whole file."""

    def __init__(
        self,
        fault: RowFault,
        line: int = 0,
        column: str = "",
        text: str = "",
        cause: ChessError | None = None,
    ) -> None:
        super().__init__(fault, line, column, text)
        self.fault = fault
        self.line = line
        self.column = column
        self.text = text
        self.cause = cause


class Row(NamedTuple):
    """A puzzle whose position and moves are not checked yet, which is the slow part."""

    line: int
    puzzle: Puzzle
    has_themes: bool  # whether the file has that column


def read_rows(file: Member) -> Iterator[Row | RowError]:
    """Each line is read by itself, so that a stray quote spoils no other.

    Raises RowError if the columns can't be told, and UnpackError.
    """
    lines = enumerate(_lines(file), 1)
    first, delimiter, columns, rows = _find_header(lines)
    for number, line in chain(rows, lines):
        try:
            if len(line) > LONGEST_LINE:
                raise RowError(RowFault.TOO_LONG, number)
            cells = _cells(line, delimiter)
            if any(cells) and not (number > first + 1 and _columns(cells)):  # files were joined
                yield _row(number, columns, cells)
        except RowError as error:
            yield error


def checked(row: Row) -> Puzzle:
    """The puzzle with its position and moves as we write them. Raises RowError."""
    try:
        position = start = Position.from_fen(row.puzzle.fen)
    except ChessError as error:
        raise RowError(RowFault.BAD_FEN, row.line, "FEN", row.puzzle.fen, error) from None
    moves = []
    for text in row.puzzle.moves.split():
        try:
            moves.append(position.parse_move(text))
        except ChessError as error:
            raise RowError(RowFault.BAD_MOVE, row.line, "Moves", text, error) from None
        position = position.play(moves[-1])
    if not moves or len(moves) % 2:
        raise RowError(RowFault.MOVE_COUNT, row.line, "Moves", str(len(moves)))
    fen, line, themes = start.fen(), " ".join(map(str, moves)), row.puzzle.themes
    if not row.has_themes:
        themes = " ".join(sorted(find_motifs(start.play(moves[0]), moves[1:])))
    name = row.puzzle.id or content_id(fen, line)
    return row.puzzle._replace(id=name, fen=fen, moves=line, themes=themes)


def content_id(fen: str, moves: str) -> str:
    """An ID that follows from the puzzle, and is longer than any of lichess's."""
    return "h" + hashlib.sha256(f"{fen} {moves}".encode()).hexdigest()[:11]


def write_puzzles(puzzles: Iterable[Puzzle], stream: TextIO) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(puzzle[: len(COLUMNS)] for puzzle in puzzles)


def _lines(file: Member) -> Iterator[str]:
    """Of a line that is too long, only the start."""
    stream = io.BufferedReader(file)
    wide = wide_encoding(stream.peek()[:4096])
    text = io.TextIOWrapper(stream, wide.name if wide else "utf-8-sig", errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)


def _find_header(lines: Iterator[_Line]) -> tuple[int, str, list[str], list[_Line]]:
    """The count of lines before the first puzzle, the delimiter, and the column of each cell.

    Last comes the line that was read if it is itself a puzzle: older downloads have no header.
    """
    for number, line in islice(lines, _LINES_BEFORE_HEADER):
        if len(line) > LONGEST_LINE:  # its end may be gigabytes away
            break
        for delimiter in _DELIMITERS:
            cells = _cells(line, delimiter)
            if columns := _columns(cells):
                return number, delimiter, columns, []
            if len(cells) >= len(COLUMNS) - 1 and _PLACEMENT.match(cells[1]):
                return number - 1, delimiter, list(COLUMNS), [(number, line)]
    raise RowError(RowFault.NO_HEADER)


def _columns(cells: list[str]) -> list[str] | None:
    """If the cells are a header, our name for each; one that we don't know stays empty."""
    if "fen" not in map(str.lower, cells):
        return None
    known = {name.lower(): name for name in COLUMNS}
    columns = [known.get(re.sub(r"[\W_]", "", cell.lower()), "") for cell in cells]
    return columns if "Moves" in columns else None


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def _row(line: int, columns: list[str], cells: list[str]) -> Row:
    row = dict(zip(columns, cells, strict=False))
    if not (row.get("FEN") and row.get("Moves")) or any(cells[len(columns) :]):
        raise RowError(RowFault.MALFORMED, line)
    if (name := row.get("PuzzleId", "")) and not _ID.fullmatch(name):
        raise RowError(RowFault.BAD_ID, line, "PuzzleId", name)
    puzzle = Puzzle(
        name,
        row["FEN"],
        row["Moves"],
        _number(line, row, "Rating", _DEFAULTS.rating),
        _number(line, row, "RatingDeviation", _DEFAULTS.deviation),
        _number(line, row, "Popularity", _DEFAULTS.popularity),
        _number(line, row, "NbPlays", _DEFAULTS.plays),
        _themes(line, row.get("Themes", "")),
        _inert(row.get("GameUrl", "")),
        _inert(row.get("OpeningTags", "")),
    )
    return Row(line, puzzle, "Themes" in columns)


def _number(line: int, row: dict[str, str], column: str, default: int) -> int:
    """A spreadsheet may have grouped the digits, or added `.0`."""
    if not (text := row.get(column)):
        return default
    least, most = RANGES[column]
    if found := _WHOLE_NUMBER.fullmatch(text):
        digits = found[1] if found[1].isdecimal() else re.sub(r"\D", "", found[1])
        number = -int(digits) if text[0] == "-" else int(digits)
        if least <= number <= most:
            return number
    raise RowError(RowFault.BAD_NUMBER, line, column, text)


def _themes(line: int, text: str) -> str:
    themes = dict.fromkeys(text.split())
    if len(themes) > MOST_THEMES:
        raise RowError(RowFault.TOO_MANY_THEMES, line, "Themes")
    for theme in themes:
        if not _THEME.fullmatch(theme):
            raise RowError(RowFault.BAD_THEME, line, "Themes", theme)
    return " ".join(themes)


def _inert(text: str) -> str:
    """Text that is exported again must not act in a terminal or a spreadsheet."""
    return escape_cell(text if text.isprintable() else printable(text))
