from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanpan.chess import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    Position,
)
from hanpan.chess.notation.typed import read_typed_move
from tests.chess.diagram import board

POSITION = board(
    """
    ...R..K.
    ....p...
    ........
    .....Pp.
    .....n..
    ..N.....
    .p.b.n..
    r...k..r""",
    rules="standard",
    castling="KQ",
    passant="f6",
)


@pytest.mark.parametrize(
    ("move", "san", "spellings"),
    [
        ("b2b4", "b4", "b2-b4 Pb4 b4!? b2–b4"),
        ("b2c3", "bxc3", "bc3 b:c3 b2xc3"),
        ("d2c3", "Bxc3", "Bc3 ♗xc3 Bd2xc3 Bdc3"),
        ("d2e3", "Be3", "be3 ♝e3"),
        ("f2d3", "N2d3", "Nf2d3 n2d3 Nf2-d3"),
        ("g5f6", "gxf6", "gf6"),
        ("e1g1", "O-O", "0-0 o-o OO O–O Ke1g1"),
        ("e7d8n", "exd8=N", "exd8N ed8(N) exd8/n e7d8N"),
        ("e7e8q", "e8=Q+", "e8Q e8=q"),
    ],
)
def test_spellings_of_a_move(move, san, spellings):
    assert POSITION.san(move) == san
    for text in [move, san, *spellings.split()]:
        assert str(POSITION.parse_move(text)) == move, text


def test_an_ambiguous_move_lists_the_candidates():
    with pytest.raises(AmbiguousMoveError) as caught:
        POSITION.play("Nd3")
    assert caught.value.candidates == ("N2d3", "N4d3")


def test_three_queens_need_the_whole_square():
    position = Position.from_fen("7k/8/8/8/8/Q7/8/Q1Q1K3 b - - 0 1").play("Kh7")
    assert [position.san(move) for move in ("a1b2", "a3b2", "c1b2")] == ["Qa1b2", "Q3b2", "Qcb2"]


@pytest.mark.parametrize(
    "text", ["", "e", "e9", "Zf3", "O-", "O-O-O-O", "0000", "e8=K", "2e4", "e4e"]
)
def test_what_is_not_a_move_is_invalid(text):
    with pytest.raises(InvalidMoveError):
        POSITION.play(text)


@pytest.mark.parametrize("text", ["c3", "f6", "e8", "Kg1", "b4=Q", "Qd1"])
def test_a_move_is_never_guessed_from_a_near_miss(text):
    with pytest.raises(IllegalMoveError):
        POSITION.play(text)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("B4", "b2b4"),
        ("B2B4", "b2b4"),
        ("b2 b4", "b2b4"),
        ("bxc3", "b2c3"),
        ("Bxc3", "d2c3"),
        ("BE3", "d2e3"),
        ("bc1", "d2c1"),
        ("NG6", "f4g6"),
        ("e8", "e7e8q"),
        ("E7E8R", "e7e8r"),
        ("e8b", "e7e8b"),
        ("gxf6 e.p.", "g5f6"),
    ],
)
def test_typed_moves_are_read_loosely(typed, move):
    assert str(read_typed_move(POSITION, typed)) == move


@given(st.text("abcehNBKQOo0x-=+()1248 ♘", max_size=8))
def test_any_text_is_a_legal_move_or_a_move_error(text):
    with suppress(MoveError):
        assert read_typed_move(POSITION, text) in POSITION.legal_moves()
