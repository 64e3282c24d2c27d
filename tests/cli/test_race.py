"""`hanpan race` in a real process."""

import csv
import json
import re
import signal
import subprocess
import sys

import pytest

from tests.race import reference
from tests.support import HANPAN, hanpan

DEMO = ("pobi,woni,jun", "--rounds", 3, "--seed", "demo")
TRACE = "pobi : \nwoni : -\njun : \n\n" + "pobi : -\nwoni : -\njun : \n\n" * 2
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def test_the_dialogue():
    assert hanpan("race", "--seed", "demo", stdin="pobi,woni,jun\n3\n").out == (
        "Name the cars, with commas between them (up to 5 characters each).\n"
        f"How many rounds?\n\n{TRACE}Winners : pobi, woni\n"
    )


@pytest.mark.parametrize(("language", "label"), [("en", "Winners"), ("ko", "최종 우승자")])
def test_each_bad_answer_gets_one_line_and_the_question_again(language, label):
    names = [b"", b"a,,b", b"abcdef", b"a,a", b"a\x1b[2J", b"\xff\xfe", "\u3164".encode()]
    rounds = [b"", b"x", b"0", b"1000001", b"1000000"]
    answers = b"\r\n".join([*names, b"pobi, woni, jun,", *rounds, b"3"])
    run = hanpan("race", "--seed", "demo", "--lang", language, stdin=answers, env={"LANG": "C"})
    assert len(set(run.refusals)) == len(run.refusals) == len(names + rounds)
    assert "--max-name" in run.refusals[2]
    assert "--quiet" in run.refusals[-1]
    assert run.out.endswith(f"\n{TRACE}{label} : pobi, woni\n")


@pytest.mark.parametrize("stdin", ["", "a,b\n", "a,b\nx\n"])
def test_input_that_ends_early_is_a_failure(stdin):
    assert "input ended" in hanpan("race", stdin=stdin, status=1).err


@pytest.mark.parametrize("names", ["pobi,woni,jun", "pobi, woni, jun", "pobi woni jun"])
def test_arguments_replace_the_dialogue(names):
    run = hanpan("race", *names.split(), *DEMO[1:])
    assert (run.out, run.err) == (f"{TRACE}Winners : pobi, woni\n", "")


def test_only_what_is_missing_is_asked():
    run = hanpan("race", "pobi,woni,jun", "--seed", "demo", stdin="3\n")
    assert run.out.startswith(f"How many rounds?\n\n{TRACE}")


def test_a_fresh_seed_is_shown_and_replays_the_race():
    first = hanpan("race", "a,b,c", "--rounds", 30)
    seed = re.search("Seed : ([0-9a-f]{32})", first.err)[1]
    assert hanpan("race", "a,b,c", "--rounds", 30, "--seed", seed).out == first.out


def test_an_empty_seed_is_a_seed():
    assert json.loads(hanpan("race", "a", "--rounds", 1, "--seed", "", "--json").out)["seed"] == ""


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ("", ""),
        ("--pick 1", "Picked : pobi\n"),
        ("--last", "Picked from the back : jun\n"),
        ("--order", "Finishing order\n1. pobi\n2. woni\n3. jun\n"),
    ],
)
def test_quiet_prints_the_result_alone(options, ending):
    assert (
        hanpan("race", *DEMO, "--quiet", *options.split()).out == f"Winners : pobi, woni\n{ending}"
    )


def test_the_extra_rounds_are_shown():
    out = hanpan("race", *DEMO, "--pick", 1).out
    assert out == (
        f"{TRACE}Winners : pobi, woni\n\n"
        "Extra round 4, for places 1 to 2\npobi : --\nwoni : --\n\n"
        "Extra round 5, for places 1 to 2\npobi : ---\nwoni : --\n\n"
        "Picked : pobi\n"
    )


def test_a_list_on_standard_input_is_ranked_and_reported():
    names = [f"선수{lane}" for lane in range(30)]
    data = "\r\n".join(["이름", *names]).encode("cp949")
    run = hanpan("race", "--names-file", "-", *DEMO[1:], "--order", "--json", stdin=data)
    assert json.loads(run.out)["picked"] == reference.finishing_order("demo", names, 3)
    assert "Read 30 names" in run.err


def test_csv_opens_as_text():
    out = hanpan("race", '=1+1,워"니,jun', *DEMO[1:], "--pick", 1, "--csv").out
    assert out[0] == "\ufeff"
    assert list(csv.reader(out[1:].splitlines())) == [
        ["name", "position", "winner", "picked_place", "rounds", "seed"],
        ["'=1+1", "1", "yes", "1", "3", "demo"],
        ['워"니', "1", "yes", "", "3", "demo"],
        ["jun", "0", "no", "", "3", "demo"],
    ]


def test_a_seed_brings_no_control_character_into_a_table(tmp_path):
    export = tmp_path / "order.csv"
    out = hanpan("race", "a", "--rounds", 1, "--seed", "\x1b[31m", "--csv", "--export", export).out
    for table in out, export.read_text(encoding="utf-8"):
        assert next(csv.DictReader(table.lower().splitlines()))["seed"] == r"\x1b[31m"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("abcdef --rounds 1", "--max-name"),
        ("a --rounds 0", "whole number"),
        ("a,b --rounds 1 --pick 3", "from 1 to"),
        ("a,b --rounds 1000000", "--quiet"),
        ("a --rounds 1 --max-name 0", "--max-name"),
        ("--replay 0", "--replay"),
        ("a --json", "--rounds"),
        ("a --rounds 1 --json --csv", "not both"),
        ("a --rounds 1 --order --pick 1", "not both"),
        ("a --rounds 1 --column 1", "--names-file"),
        ("a --rounds 1 --speed nan", "--speed"),
    ],
)
def test_bad_usage_names_its_cause(arguments, cause):
    run = hanpan("race", *arguments.split(), status=2)
    assert run.out == ""
    assert cause in run.err


@pytest.mark.parametrize("form", ["--plain", "--quiet", "--json", "--csv"])
def test_output_holds_what_would_be_printed(tmp_path, form):
    race = ("race", "포비,워니", *DEMO[1:], "--order", form)
    assert hanpan(*race, "--output", tmp_path / "result").out == ""
    assert (tmp_path / "result").read_bytes().decode().splitlines() == hanpan(
        *race
    ).out.splitlines()


def test_output_replaces_neither_the_names_nor_the_database(tmp_path):
    names, database = tmp_path / "names.txt", tmp_path / "hanpan.db"
    names.write_text("pobi\nwoni")
    race = ("race", "--names-file", names, "--rounds", 1)
    hanpan(*race)
    for path in (names, database):
        before = path.read_bytes()
        assert "reads it" in hanpan(*race, "--output", path, status=1).err
        assert path.read_bytes() == before


def test_a_file_that_cannot_be_read_is_a_failure(tmp_path):
    for path in (tmp_path, tmp_path / "absent"):
        assert str(path) in hanpan("race", "--names-file", path, "--rounds", 1, status=1).err


def test_output_streams_and_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen([*HANPAN, "race", "a,b", "--rounds", "30000"], **PIPES) as process:
        assert process.stdout.readline().startswith(b"a : ")
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform == "win32", reason="a child cannot be sent Ctrl-C")
def test_ctrl_c_exits_with_130():
    with subprocess.Popen([*HANPAN, "race"], **PIPES) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert process.stderr.read().strip() == b""


def test_names_may_start_with_a_dash():
    run = hanpan("race", "-_-,--a", "--seed", "-a,b", "--rounds=1", "--json")
    result = json.loads(run.out)
    assert ([car["name"] for car in result["cars"]], result["seed"]) == (["-_-", "--a"], "-a,b")


def test_names_typed_with_spaces_are_pointed_to_commas():
    spaced, long = hanpan("race", stdin="pobi woni\nJonathan\n", status=1).refusals
    assert "commas" in spaced
    assert "commas" not in long


def test_a_name_with_a_comma_does_not_read_as_two():
    run = hanpan("race", "--names-file", "-", "--rounds", 1, "--quiet", stdin='name\n"Wu, A"')
    assert run.out == 'Winners : "Wu, A"\n'
