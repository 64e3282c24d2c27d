"""Play a game on a pseudo-terminal, and save its screen in each language.

From the project's root: python -m docs.images.console
"""

import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from tests.terminal import on_a_terminal

OPTIONS = ["--rules", "standard", "--clock", "10+5"]
PICTURES = {"console.svg": ("en", "Pobi", "Woni"), "console.ko.svg": ("ko", "포비", "워니")}
MOVES = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3 Ke6"
COLUMNS, ROWS = 80, 15
WIDTH, HEIGHT, MARGIN = 10, 22, 16  # of a cell, and around them all
INK, PAPER = "d8dee9", "1c1f26"
NAMED = {"red": "f7768e"}


def colours(cell):
    ink = INK if cell.fg == "default" else NAMED.get(cell.fg, cell.fg)
    paper = PAPER if cell.bg == "default" else cell.bg
    return (paper, ink, cell.bold) if cell.reverse else (ink, paper, cell.bold)


def draw_row(row, y):
    for (ink, paper, bold), run in groupby(range(COLUMNS), lambda x: colours(row[x])):
        columns = list(run)
        if paper != PAPER:
            size = f'width="{len(columns) * WIDTH}" height="{HEIGHT}"'
            yield f'<rect x="{columns[0] * WIDTH}" y="{y}" {size} fill="#{paper}"/>'
        if written := [x for x in columns if row[x].data.strip()]:
            places = " ".join(str(x * WIDTH) for x in written)  # whatever the font's own width
            look = f'fill="#{ink}"' + ' font-weight="bold"' * bold
            text = escape("".join(row[x].data for x in written))
            yield f'<text x="{places}" y="{y + 16}" {look}>{text}</text>'


def draw(screen):
    width, height = COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN
    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">'
    yield "<title>A game of hanpan chess on a terminal</title>"
    yield f'<rect width="{width}" height="{height}" rx="8" fill="#{PAPER}"/>'
    yield f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges" font-size="16"'
    yield ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">'
    for y in range(ROWS):
        yield from draw_row(screen.buffer[y], y * HEIGHT)
    yield "</g></svg>\n"


def capture(language, white, black):
    options = [*OPTIONS, "--lang", language, "--white", white, "--black", black]
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "games.db")
        with on_a_terminal("chess", *options, "--db", database) as terminal:
            terminal.press("\r".join(["start", *MOVES.split(), "move c1 e3", "move b1"]))
            terminal.wait_for("(n)")
            return "\n".join(draw(terminal.screen))


def main():
    for name, settings in PICTURES.items():
        Path(__file__).with_name(name).write_text(capture(*settings), "utf-8")


if __name__ == "__main__":
    main()
