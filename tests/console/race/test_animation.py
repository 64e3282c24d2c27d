"""The race as a terminal shows it."""

from contextlib import contextmanager

import pytest

from hanpan.console.race.animation import _frames
from hanpan.console.race.scenes import Storyboard
from hanpan.race import Race, SeededDice
from tests.race.draw.samples import BEACON
from tests.support import hanpan
from tests.terminal import on_a_terminal


@contextmanager
def racing(*arguments, **surroundings):
    with on_a_terminal(
        "race", "--seed", "demo", "--no-save", *arguments, **surroundings
    ) as terminal:
        yield terminal
        assert terminal.exit_status() == 0


def test_a_race_ends_on_a_finish_and_a_podium():
    with racing("pobi,woni,jun", "--rounds", 3, "--pick", 1, "--speed", 50, columns=60) as terminal:
        lines = terminal.wait_for("Picked : pobi")
    assert lines == [
        "Extra round 5: level cars race on (> moves, . stays)",
        "pobi |-----------------------------------------o=o># 1 >>",
        "woni |-----------------------------------------o=o># 1 >.",
        "jun  |o=o>                                         # 0",
        "",
        "                          pobi",
        "       woni        +-----------------+",
        "+-----------------+|        1        |        jun",
        "|        2        ||                 |+-----------------+",
        "|                 ||                 ||        3        |",
        "",
        "Winners : pobi, woni",
        "Picked : pobi",
    ]


def test_wide_names_keep_the_lanes_aligned():
    with racing("a,김철수,🚗🚗,é", "--rounds", 9, "--speed", 50) as terminal:
        terminal.wait_for("Winners")
    rows = terminal.screen.buffer.values()
    assert len({x for row in rows for x, cell in row.items() if cell.data == "#"}) == 1


def test_a_key_skips_to_the_finish():
    with racing("a,b", "--rounds", 40, "--speed", 0.1) as terminal:
        terminal.wait_for("Press any key", at_rest=False)
        terminal.press(" ")
        assert "Round 40 of 40" in terminal.wait_for("Winners")
    assert b"Round 39 of" not in terminal.raw


def test_with_more_cars_than_lines_the_leaders_are_shown():
    names = [str(lane) for lane in range(300)]
    leaders = Race(names, 50, SeededDice("demo"), pick=3).picked
    with racing(",".join(names), "--rounds", 50, "--pick", 3, "--speed", 50) as terminal:
        lines = terminal.wait_for("Picked")
    assert tuple(line.split()[0] for line in lines if "o=o>" in line)[:3] == leaders
    assert "... and 292 more" in lines


def test_a_draw_for_300_ends_with_all_that_the_host_needs_on_the_screen(tmp_path):
    names, ticket = [f"손님{lane}" for lane in range(300)], tmp_path / "ticket.json"
    terms = ("--rounds", 5, "--prize", "Bike", "--prize", "Mug:30", "--beacon-round", 1000)
    hanpan("draw", "announce", ",".join(names), *terms, "--output", ticket)
    with on_a_terminal("draw", "run", ticket, "--beacon", BEACON, "--speed", 50) as terminal:
        screen = "\n".join(terminal.wait_for("--absent"))
    prizes = screen[screen.index("Bike : ") : screen.index("REHEARSAL")]
    picked = [word for word in prizes.split() if "손님" in word]
    assert len(picked) == 31 and {word.rstrip(",") for word in picked} <= set(names)
    assert "level cars race on" in screen and "hanpan race --replay 1" in screen


def test_the_doubts_about_a_list_stay_on_the_screen_until_enter(tmp_path):
    rows = [f"{number},{'' if number % 10 == 5 else f'사람{number}'}" for number in range(1, 301)]
    (path := tmp_path / "guests.csv").write_bytes("\n".join(["번호,이름", *rows]).encode("cp949"))
    with racing("--names-file", path, "--rounds", 3, "--speed", 50) as terminal:
        screen = "\n".join(terminal.wait_for("press Enter"))
        assert "(--encoding)" in screen and "(--column)" in screen and "Read 270 names" in screen
        assert b"Round" not in terminal.raw
        terminal.enter("", then="Winners")


def test_a_list_that_leaves_no_doubt_races_at_once(tmp_path):
    (path := tmp_path / "guests.txt").write_text("pobi\nwoni\njun\n")
    with racing("--names-file", path, "--rounds", 3, "--speed", 50) as terminal:
        terminal.wait_for("Winners : pobi, woni")


def test_the_order_of_forty_fits_on_the_screen():
    names = [f"사람{lane}" for lane in range(40)]
    order = Race(names, 20, SeededDice("demo"), pick=40).picked
    with racing(",".join(names), "--rounds", 20, "--order", "--speed", 50) as terminal:
        screen = "\n".join(terminal.wait_for("40. "))
    assert all(f"{place}. {name}" in screen for place, name in enumerate(order, 1))


def test_a_tiny_terminal_without_colour_still_gets_its_result():
    options = ("--rounds", 3, "--speed", 50)
    with racing("pobi,woni,jun", *options, columns=12, lines=3, NO_COLOR="1") as terminal:
        terminal.wait_for("woni")
    assert b"Winners : pobi, woni" in terminal.raw
    assert b"31m" not in terminal.raw


@pytest.mark.parametrize("arguments", [(), ("pobi,woni,jun", "--rounds", 3, "--plain")])
def test_the_dialogue_and_plain_print_every_round(arguments):
    with racing(*arguments) as terminal:
        terminal.press("pobi,woni,jun\n3\n")
        assert terminal.wait_for("Winners").count("woni : -") == 3
    assert b"\x1b" not in terminal.raw


@pytest.mark.parametrize("rounds", [1, 7, 41, 20_000])
def test_any_race_takes_a_few_seconds(rounds):
    story = Storyboard(Race(list("abcdefgh"), rounds, SeededDice("demo"), pick=8), rows=20)
    assert 1 <= round(sum(seconds for _scene, _share, seconds in _frames(story, speed=1)), 6) <= 4.5
