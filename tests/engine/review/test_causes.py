"""Each explanation, where it must appear and where it must not. The lines are given."""

import pytest

from hanpan.chess import Color, Game, Position
from hanpan.engine.review import Evaluation, Review
from hanpan.engine.review.finding import Finding
from hanpan.locale import speaking
from hanpan.phrases.review import explain


def finding(position, text):
    """From "-300 Nxe5 Qe2" or "#2 Qh5", with the score for White."""
    score, *sans = text.split()
    line = []
    for san in sans:
        line.append(position.parse_move(san))
        position = position.play(line[-1])
    if not score.startswith("#"):
        return Finding(Evaluation(int(score)), tuple(line))
    winner = Color.BLACK if "-" in score else Color.WHITE
    return Finding(Evaluation.won_by(winner, abs(int(score[1:]))), tuple(line))


def reviewed(fen, played, before, after, rules="standard"):
    game = Game(Position.from_fen(fen, rules))
    game.play(played)
    findings = [finding(game.start, before), finding(game.position, after)]
    move = Review(game, findings, "given", 1).moves[0]
    assert move.judgement
    return move


FOOL = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
KNIGHT = "4k3/p7/3p4/8/8/5N2/P7/4K3 w - - 0 1"
DEFENDED_PAWN = "4k3/p7/3p4/4p3/8/5N2/P7/4K3 w - - 0 1"
FORK = "r3k3/7p/8/1N6/8/8/7P/4K3 {} - - 0 1"
FREE_ROOK = "4k3/p7/8/4r3/8/5N2/P7/6K1 w - - 0 1"
KING_IN_REACH = "4r1k1/8/8/8/8/8/P7/4K3 {} - - 0 1"

PROVEN = {
    "mate allowed": (
        (FOOL, "g4", "-50 Nc3", "#-1 Qh4#"),
        "It lets Black mate in 1 move.",
        "흑이 1수 만에 체크메이트할 수 있게 됩니다.",
    ),
    "mate missed": (
        (BACK_RANK, "h3", "#1 Ra8#", "500 h6"),
        "Ra8# would have mated in 1 move.",
        "Ra8#을 두었다면 1수 만에 체크메이트였습니다.",
    ),
    "king left to be taken": (
        (KING_IN_REACH.format("w"), "a3", "-500 Kd2", "#-1 Rxe1", "capture"),
        "It leaves the king on e1 to be taken by the rook on e8.",
        "e1의 킹이 e8의 룩에게 잡힙니다.",
    ),
    "king not taken": (
        (KING_IN_REACH.format("b"), "Kg7", "#-1 Rxe1", "-500 Kd2", "capture"),
        "Rxe1 would have taken the king on e1.",
        "Rxe1로 e1의 킹을 잡을 수 있었습니다.",
    ),
    "king capture allowed": (
        (FOOL.replace("KQkq", "-"), "g4", "-50 Nc3", "#-2 Qh4 a3 Qxe1", "capture"),
        "It lets Black take the king in 2 moves.",
        "흑이 2수 만에 킹을 잡을 수 있게 됩니다.",
    ),
    "piece left": (
        (KNIGHT, "Ne5", "200 Kd2 Kd7", "-150 dxe5 Kd2"),
        "It leaves the knight on e5 to be taken by the pawn on d6.",
        "e5의 나이트가 d6의 폰에게 잡힙니다.",
    ),
    "pawn left en passant": (
        ("4k3/8/8/8/3p4/8/4P3/K7 w - - 0 1", "e4", "0 Kb2 Kd7", "-200 dxe3 Kb2"),
        "It leaves the pawn on e4 to be taken by the pawn on d4.",
        "e4의 폰이 d4의 폰에게 잡힙니다.",
    ),
    "piece not taken": (
        (FREE_ROOK, "a3", "400 Nxe5 Ke7", "-200 Re2 a4"),
        "Nxe5 would have taken the rook on e5.",
        "Nxe5로 e5의 룩을 잡을 수 있었습니다.",
    ),
    "exchange": (
        (DEFENDED_PAWN, "Nxe5", "100 Kd2 Kd7", "-150 dxe5 Kd2"),
        "It loses material in an exchange: a knight for a pawn.",
        "나이트를 내주고 폰만 얻는, 손해 보는 교환이 됩니다.",
    ),
    "fork allowed": (
        (FORK.format("b"), "h6", "-200 Kd7 Kd2", "300 Nc7+ Kd7 Nxa8 Kc6"),
        "It allows a fork: from c7, White's knight attacks both the king on e8 and the rook on a8.",
        "포크를 허용합니다. 백의 나이트가 c7에서 e8의 킹과 a8의 룩을 동시에 공격합니다.",
    ),
    "a fork, where the better move only loses a pawn": (
        (
            "r3k3/7p/8/1N6/8/8/8/1B2K3 b - - 0 1",
            *("h6", "100 Kd7 Bxh7 Ke7", "600 Nc7+ Kd7 Nxa8 Kc6"),
        ),
        "It allows a fork: from c7, White's knight attacks both the king on e8 and the rook on a8.",
        "포크를 허용합니다. 백의 나이트가 c7에서 e8의 킹과 a8의 룩을 동시에 공격합니다.",
    ),
    "fork missed": (
        (FORK.format("w"), "h3", "300 Nc7+ Kd7 Nxa8 Kc6", "-200 Kd7 Kd2"),
        "Nc7+ would have forked the king on e8 and the rook on a8.",
        "Nc7+로 e8의 킹과 a8의 룩에 포크를 걸 수 있었습니다.",
    ),
    "a skewer is no fork": (
        ("r3k3/p7/8/8/8/8/8/1K5R b - - 0 1", "a6", "-100 Kd7 Kc2", "450 Rh8+ Kd7 Rxa8 Kc6 Kc2"),
        "It loses a rook in the play that follows.",
        "이어지는 수순에서 룩을 잃습니다.",
    ),
    "a recapture that both lines make is left out": (
        ("6k1/6pp/3Qp3/8/8/8/5PPP/1r1R2K1 w - - 0 1", "Rxb1", "200 Qxe6+ Kh8 Rxb1 h6", "60 Kf7 h3"),
        "Qxe6+ would have taken the pawn on e6.",
        "Qxe6+으로 e6의 폰을 잡을 수 있었습니다.",
    ),
    "the better move gives the same piece, but gets more for it": (
        (
            "3r2k1/5p1p/P2r2p1/8/5P2/1Nn5/R2p2PP/3R2K1 w - - 0 36",
            *("Raxd2", "-120 Rdxd2 Nxa2 Rxa2 Ra8", "-850 Nxd1 Rxd6 Rxd6 Nc5 Nc3"),
        ),
        "It leaves the rook on d1 to be taken by the knight on c3.",
        "d1의 룩이 c3의 나이트에게 잡힙니다.",
    ),
    "stalemate": (
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "#1 Qg7#", "0"),
        "It ends the game in a draw: stalemate. Qg7# would have mated in 1 move.",
        "이 수로 대국이 무승부가 됩니다: 스테일메이트. "
        "Qg7#을 두었다면 1수 만에 체크메이트였습니다.",
    ),
}

UNPROVEN = {
    "nothing is taken": (KNIGHT, "Nh4", "200 Kd2 Kd7", "0 Kd7 Kd2"),
    "the piece is attacked but not taken": (KNIGHT, "Ne5", "200 Kd2 Kd7", "0 Ke7 Nf3"),
    "an even trade": (
        "4k3/p2n4/8/8/3P4/5N2/P7/4K3 w - - 0 1",
        *("Ne5", "100 Kd2 Ke7", "-100 Nxe5 dxe5 Ke7"),
    ),
    "the line stops before the recapture": (
        "4k3/p2n4/8/8/3P4/5N2/P7/4K3 w - - 0 1",
        *("Ne5", "100 Kd2 Ke7", "-100 Nxe5"),
    ),
    "the piece is won back": (
        "4k3/p7/3p3n/8/8/5N2/P7/4K2R w - - 0 1",
        *("Ne5", "300 Kd2 Nf7", "100 dxe5 Kd2 Kd7 Rxh6 Ke7"),
    ),
    "the better move loses it too": (
        "4k3/p7/3p4/4N3/8/8/P7/4K3 w - - 0 1",
        *("a3", "0 Kd2 dxe5 Ke3", "-250 dxe5 Kd2"),
    ),
    "a pawn is too little for the fall": (
        "4k3/p7/3p4/8/4P3/8/P7/4K3 w - - 0 1",
        *("e5", "300 Kd2 Kd7", "-400 dxe5 Kd2"),
    ),
    "the forking piece is taken": (
        "r3k3/7p/3b4/1N6/8/8/7P/4K3 b - - 0 1",
        *("h6", "-500 Kd7 Kd2", "-200 Nc7+ Bxc7 Kd2"),
    ),
    "the fork takes nothing": (FORK.format("b"), "h6", "-200 Kd7 Kd2", "0 Nc7+ Kd7 Nb5 Kc6"),
    "a pawn falls only later": (KNIGHT, "Nh4", "300 Kd2 Kd7", "100 Kd7 a4 Kc6 a5 Kb5 Kd2 Kxa5 Kc3"),
    "no line at all": (KNIGHT, "Ne5", "200 Kd2", "-150"),
}


@pytest.mark.parametrize("case", PROVEN)
def test_a_proven_cause_is_told_in_both_languages(case):
    facts, english, korean = PROVEN[case]
    move = reviewed(*facts)
    assert explain(move) == english
    with speaking("ko"):
        assert explain(move) == korean


@pytest.mark.parametrize("case", UNPROVEN)
def test_nothing_is_said_without_proof(case):
    assert explain(reviewed(*UNPROVEN[case])) is None


def test_the_better_move_can_be_kept_secret():
    assert explain(reviewed(*PROVEN["fork missed"][0]), missed=False) is None
