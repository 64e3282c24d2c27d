"""Small PGN texts, and short ways to say what was read."""

import io
import random

import chess.pgn

from hanpan.chess import PgnError, PgnGame, parse_pgn

GOOD = '[Event "Good"]\n[Result "1-0"]\n\n1. d4 {fine} d5 1-0\n\n'
ANNOTATED = """\
[Event "Lantern Cup"]
[White "Quill, Odo"]
[Result "1-0"]

{Opening words} 1. e4 $1 {[%eval 0.3] [%clk 0:05:00]} e5 (1... c5 {Sharp} 2. Nf3 (2. c3 d5) d6)
({Solid is} 1... e6 $10) 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0

"""


def only(text):
    [game] = parse_pgn(text)
    return game


def sans(game):
    return " ".join(node.san for node in game.main_line)


def movetext(game):
    return " ".join(game.pgn().split("\n\n", 1)[1].split())


def summary(text, encoding=None):
    """The moves of each game, and the fault, game, line and token of each error."""
    return [
        (entry.fault.name, entry.game, entry.line, entry.token)
        if isinstance(entry, PgnError)
        else sans(entry)
        for entry in parse_pgn(text, encoding).with_errors()
    ]


def referee_games(text):
    stream = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def random_game(seed, plies=60):
    """A game with marks, comments and nested variations."""
    dice, game = random.Random(seed), PgnGame(tags={"Event": f"Random {seed}"})
    lines = [(game.main_line, game.start, plies)]
    for line, position, length in lines:
        while len(line) < length and (moves := position.legal_moves()):
            [node] = PgnGame(position).add_moves([dice.choice(moves)])
            line.append(node)
            position = node.position
            node.nags = tuple(dice.sample(range(1, 20), dice.choice([0, 0, 0, 1, 2])))
            node.comment = " ".join(dice.choices(["a;", "(plan)", "1-0", "좋은"], k=seed % 7))
            while length > 4 and dice.random() < 0.1:
                variation = node.add_variation([dice.choice(moves)])
                variation[0].comment_before = dice.choice(["", "Better is"])
                lines.append((variation, variation[0].position, length // 3))
    game.tags["Result"] = outcome.result if (outcome := game.position.outcome()) else "*"
    return game
