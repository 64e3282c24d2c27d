import random

import chess.pgn
import pytest

from hanpan.chess import MoveError, PgnGame, parse_pgn
from hanpan.chess.notation.pgn.variations import Branching

TREE = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Nf3 *"


def read(text):
    return next(parse_pgn(text))


def movetext(game):
    return " ".join(game.pgn().split("\n\n")[1].split())


def node(game, san):
    return next(found for found in game.walk() if found.san == san)


def sans(nodes):
    return " ".join(found.san for found in nodes)


def test_walking():
    game = read(TREE)
    assert sans(game.walk()) == "e4 e5 Nf3 c5 Nf3 d6 c3 d5 e6"
    assert sans(game.path_to(node(game, "d5"))) == "e4 c5 c3 d5"
    assert sans(game.continuations()) == "e4"
    assert sans(game.continuations(node(game, "e4"))) == "e5 c5 e6"
    assert game.continuations(node(game, "d5")) == []


def test_a_variation_on_the_first_move_of_a_variation_is_a_sibling():
    game = read("1. e4 (1. d4 (1. c4 e5)) *")
    assert sans(game.continuations()) == "e4 d4 c4"
    game.remove(node(game, "d4"))
    assert movetext(game) == "1. e4 (1. c4 e5) *"


@pytest.mark.parametrize(
    ("edit", "san", "expected"),
    [
        ("promote", "d5", "1. e4 e5 (1... c5 2. c3 (2. Nf3 d6) 2... d5) (1... e6) 2. Nf3 *"),
        ("promote", "e5", TREE),
        ("demote", "d6", "1. e4 e5 (1... c5 2. c3 (2. Nf3 d6) 2... d5) (1... e6) 2. Nf3 *"),
        ("demote", "e6", TREE),
        (
            "promote_to_main",
            "d5",
            "1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3 d6) 2... d5 *",
        ),
        ("remove", "e5", "1. e4 c5 (1... e6) 2. Nf3 (2. c3 d5) 2... d6 *"),
        ("remove", "e4", "*"),
    ],
)
def test_an_edit(edit, san, expected):
    game = read(TREE)
    getattr(game, edit)(node(game, san))
    assert movetext(game) == expected


def test_a_bad_line_or_a_foreign_node_changes_nothing():
    game = read(TREE)
    with pytest.raises(MoveError):
        game.add_line(["d4", "d5", "Ke3"])
    with pytest.raises(ValueError, match="not a move of this game"):
        game.remove(read(TREE).main_line[0])
    assert movetext(game) == TREE


def test_random_edits_agree_with_python_chess():
    chance, game, peer = random.Random(1), PgnGame(), chess.pgn.Game()
    for _ in range(300):
        at = chance.choice([None, *game.walk()])
        twin = peer
        for step in game.path_to(at) if at else ():
            twin = twin.variation(chess.Move.from_uci(str(step.move)))
        edit = chance.random() if at else 1
        if edit < 0.03:
            game.remove(at)
            twin.parent.remove_variation(twin)
        elif edit < 0.3:
            game.promote_to_main(at)
            while twin.parent:
                twin.parent.promote_to_main(twin)
                twin = twin.parent
        else:
            move = chance.choice((at.position if at else game.start).legal_moves()[:4])
            game.add_line([move], at)
            if not twin.has_variation(uci := chess.Move.from_uci(str(move))):
                twin.add_variation(uci)
    assert movetext(game) == str(peer).split("\n\n")[1].replace("( ", "(").replace(" )", ")")


def test_a_walk_does_not_copy_the_rest_of_the_line_at_each_move():
    class Counting(list):
        copied = 0

        def __getitem__(self, index):
            found = super().__getitem__(index)
            self.copied += len(found) if isinstance(index, slice) else 1
            return found

    game = PgnGame()
    game.add_moves(["Nf3", "Nf6", "Ng1", "Ng8"] * 50)
    game.main_line = Counting(game.main_line)
    assert len(list(game.walk())) == 200
    assert game.main_line.copied <= 400


def test_a_walk_lists_each_alternative_once(monkeypatch):
    listed, choices = [], Branching.choices
    monkeypatch.setattr(
        Branching, "choices", lambda self: listed.extend(choices(self)) or choices(self)
    )
    assert len(list(read("1. e4 " + "(1. d4) " * 99 + "*").walk())) == len(listed) == 100
