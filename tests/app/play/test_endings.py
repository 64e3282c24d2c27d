"""Resignation, flag fall, and draws by offer and by claim."""

import pytest

from hanpan.app.play.draw_claim import claim_draw, claim_draw_with_move, moves_to_claim_with
from hanpan.app.play.draw_offer import agree_draw, decline_draw, offer_draw, offer_draw_to_computer
from hanpan.app.play.errors import Fault
from hanpan.app.play.events import GameEnded, Offer, OfferMade
from hanpan.app.play.flag_fall import call_flag
from hanpan.app.play.hint import best_line
from hanpan.app.play.resignation import resign
from hanpan.chess import Color, Game, Outcome, Position, Termination
from tests.app.games import NOW, REPETITION, game_after, refused

AGREED = [GameEnded(Outcome(Termination.AGREEMENT))]
REPEATED = GameEnded(Outcome(Termination.THREEFOLD_REPETITION))


def test_resigning():
    events = resign(game_after("e4"), Color.WHITE)
    assert events == [GameEnded(Outcome(Termination.RESIGNATION, Color.BLACK))]


def test_the_flag_falls_at_zero_and_only_once():
    saved = game_after("e4", clock="1+0")
    assert call_flag(saved, NOW + 59.999) == []
    assert call_flag(saved, NOW + 60) == [GameEnded(Outcome(Termination.TIMEOUT, Color.WHITE))]
    assert call_flag(saved, NOW + 61) == []


def test_no_flag_falls_without_clocks():
    assert call_flag(game_after("e4"), NOW + 10**9) == []


def test_a_draw_needs_an_offer_from_each_side():
    saved = game_after()
    assert offer_draw(saved, Color.WHITE) == [OfferMade(Offer.DRAW, Color.WHITE)]
    decline_draw(saved)
    assert offer_draw(saved, Color.BLACK) == [OfferMade(Offer.DRAW, Color.BLACK)]
    assert offer_draw(saved, Color.WHITE) == AGREED


@pytest.mark.parametrize("standing_offer", [None, *Color])
def test_both_sides_agree_at_once(standing_offer):
    saved = game_after()
    saved.game.draw_offer = standing_offer
    assert agree_draw(saved) == AGREED


def test_the_computer_takes_a_draw_only_when_it_is_worse():
    def offered(side):
        saved = game_after(fen=f"k7/pp6/8/8/8/8/PP6/K2Q4 {side[0]} - - 0 1", level=5, side=side)
        return offer_draw_to_computer(saved, saved.game.position, best_line(saved.game, None, 50))

    assert offered("white") == AGREED
    with refused(Fault.DRAW_DECLINED):
        offered("black")


def test_the_computer_answers_no_offer_in_a_game_that_has_ended_meanwhile():
    saved = game_after(level=5)
    position, best = saved.game.position, best_line(saved.game, None, 10)
    resign(saved, Color.WHITE)
    with refused(Fault.GAME_OVER):
        offer_draw_to_computer(saved, position, best)


def test_a_claim_needs_the_third_repetition():
    with refused(Fault.NOTHING_TO_CLAIM):
        claim_draw(game_after(REPETITION))
    assert claim_draw(game_after(f"{REPETITION} Ng8")) == [REPEATED]


def test_the_moves_to_claim_with_leave_out_pawn_moves_captures_and_mates():
    game = Game(Position.from_fen("7k/8/6K1/8/8/8/P7/Rn6 w - - 99 80"))
    assert {game.position.san(move) for move in moves_to_claim_with(game)} == {
        *("Kf5", "Kg5", "Kh5", "Kf6", "Kh6", "Kf7")
    }
    game = Game(Position.from_fen("7k/8/6K1/8/8/8/8/R7 w - - 99 80"))
    assert game.position.parse_move("Ra8") not in moves_to_claim_with(game)
    assert list(map(str, moves_to_claim_with(game_after(REPETITION).game))) == ["f6g8"]


def test_a_claim_may_name_the_move_that_brings_it():
    saved = game_after(REPETITION)
    with refused(Fault.MOVE_BRINGS_NO_DRAW, san="e5"):
        claim_draw_with_move(saved, "e7e5", NOW)
    assert claim_draw_with_move(saved, "Ng8", NOW)[-1] == REPEATED
    assert len(saved.game.moves) == 8


def test_a_mate_on_the_hundredth_half_move_is_no_draw():
    saved = game_after(fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80")
    with refused(Fault.MOVE_BRINGS_NO_DRAW, san="Ra8#"):
        claim_draw_with_move(saved, "Ra8", NOW)
