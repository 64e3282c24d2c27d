"""No command passes a file's control characters or overrides of direction on to the terminal."""

import json
import re

from tests.support import hanpan

MARKS = "\x1b[2J\x9b\x07\u202e"
GAMES = f"""
[Event "E{MARKS}"]
[Date "{MARKS}"]
[White "W{MARKS}"]
[Other "{MARKS}"]

{{{MARKS} first}} 1. f3 {{a {MARKS}}} e5 (1... d5 {{b {MARKS}}}) 2. g4 Qh4# 0-1

[White "{MARKS}"]

1. e4 {MARKS}x *
"""


def test_nothing_that_a_file_holds_controls_the_terminal():
    runs = [hanpan("games", "import", "-", stdin=GAMES, status=1)]
    for command in ("games list", "games show 1", "games export", "review 1 --movetime 1 --pgn"):
        runs.append(hanpan(*command.split()))
    for run in runs:
        assert run.out and not re.search("[\x07\x1b\x9b\u202e]", run.out + run.err)


def test_json_keeps_a_seed_with_its_controls_escaped():
    race = hanpan("race", "a,b", "--rounds", 1, "--seed", MARKS, "--json").out
    profile = hanpan("profiles", "export", "default").out
    assert json.loads(race)["seed"] == json.loads(profile)["races"][0]["seed"] == MARKS
    assert not re.search("[\x07\x1b\x9b\u202e]", race + profile)


def test_a_file_name_adds_no_line_to_a_refusal():
    assert len(hanpan("tournament", "import", "a\nb", status=1).err.splitlines()) == 1
