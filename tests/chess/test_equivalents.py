"""A wrong guess from python-chess gets an error that names the right call."""

import re

import pytest

from hanpan import chess
from hanpan.chess import Game, PgnGame, Position, draw_svg, equivalents, parse_pgn, read_pgn
from hanpan.chess.openings import book_exit, find_opening


@pytest.mark.parametrize(
    ("owner", "table"),
    [
        (chess, equivalents.MODULE),
        (Game(), equivalents.GAME),
        (PgnGame(), equivalents.PGN_GAME),
        (parse_pgn(""), equivalents.PGN_READER),
    ],
)
def test_a_name_from_python_chess_leads_to_ours(owner, table):
    for name, equivalent in table.items():
        with pytest.raises(AttributeError, match=re.escape(f"'{name}'; use {equivalent}")):
            getattr(owner, name)
    with pytest.raises(AttributeError, match=r"has no attribute 'spoon'$"):
        _ = owner.spoon


@pytest.mark.parametrize(
    ("owner", "table"), [(Game, equivalents.GAME), (PgnGame, equivalents.PGN_GAME)]
)
def test_what_is_suggested_exists(owner, table):
    for equivalent in table.values():
        name = re.match(r"\w+", equivalent)[0]
        assert hasattr(owner(), name) or name in chess.__all__


@pytest.mark.parametrize(
    ("function", "argument", "advice"),
    [
        (draw_svg, Game(), "game.position,"),
        (find_opening, Game(), "game.positions"),
        (book_exit, PgnGame(), "game.positions"),
        (PgnGame.from_game, Position.start(), "from a Game"),
        (read_pgn, "1. e4 e5 *", "parse_pgn"),
    ],
)
def test_a_wrong_argument_names_the_right_one(function, argument, advice):
    with pytest.raises((TypeError, OSError), match=advice):
        function(argument)


def test_a_piece_with_its_kind_first_is_refused():
    with pytest.raises(TypeError, match="colour comes first"):
        chess.Piece(chess.Kind.KING, chess.Color.WHITE)


@pytest.mark.parametrize("kind", [Position, chess.Move])
def test_calling_a_class_leads_to_its_constructors(kind):
    with pytest.raises(TypeError, match=f"use {kind.__name__}[.]"):
        kind("e2", to_square="e4")
