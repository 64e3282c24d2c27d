"""`hanpan chess --coach`."""

from tests.console.chess.players import STANDARD, play, saved_games

HANGING_QUEEN = "rnbqkb1r/pppp1ppp/5n2/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w - - 2 3"


def test_a_bad_move_is_held_until_the_player_answers():
    run = play("start, a3, what, y, b3, c3, n", "--coach", "--fen", HANGING_QUEEN)
    assert "Coach: Watch out! Black threatens to take the queen on h5" in run.out
    assert run.out.count("Coach: Wait! Look at that move again.") == 4  # a3 twice, b3 and c3
    assert run.out.count("[ERROR] Answer y or n.") == 1
    assert saved_games()[0].game.sans() == ["c3"]
    assert "--resume 1 --coach" in run.err


def test_after_the_game_it_leads_to_a_lesson():
    fork = "6k1/3r3p/8/8/4N3/8/6PP/4K3 b - - 0 1"
    run = play("start, h6, y, resign", *STANDARD, "--coach", "--fen", fork, "--lang", "ko")
    assert "고쳐 볼 점 하나: 포크 허용 (이번 대국에서 1번)" in run.out
    assert "hanpan learn fork" in run.out
