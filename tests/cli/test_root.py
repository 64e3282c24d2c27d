import os
import re
import subprocess
import sys

import pytest
from rich.cells import cell_len

from hanpan.cli.root import SUMMARIES
from tests.support import hanpan

NO_LOCALE = {"HANPAN_LANG": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": ""}


def is_korean(text):
    return bool(re.search("[가-힣]", text))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_alone_it_names_every_command_on_one_screen_with_the_two_games_first(language):
    out = hanpan("--lang", language).out
    named = [word for word in re.findall("[a-z]+", out.split("\n\n", 1)[1]) if word in SUMMARIES]
    assert list(dict.fromkeys(named))[:2] == ["chess", "race"]
    assert set(named) == set(SUMMARIES)
    assert len(out.splitlines()) <= 22  # with the command above and the prompt below
    assert max(map(cell_len, out.splitlines())) <= 80


def test_help_describes_every_command():
    out = hanpan("--help").out
    assert all(f"\n  {name} " in out for name in SUMMARIES)


@pytest.mark.parametrize(
    ("arguments", "env", "korean"),
    [
        ([], {}, False),
        ([], {"LANG": "ko_KR.UTF-8"}, True),
        ([], {"LANG": "kok_IN.UTF-8"}, False),
        ([], {"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, False),
        ([], {"LANG": "ko_KR.UTF-8", "HANPAN_LANG": "en"}, False),
        ([], {"LC_ALL": "C", "HANPAN_LANG": "ko", "PYTHONIOENCODING": "ascii"}, True),
        (["--lang", "en"], {"HANPAN_LANG": "ko"}, False),
        (["--lang=ko"], {"HANPAN_LANG": "en"}, True),
    ],
)
def test_the_flag_beats_the_variable_which_beats_the_locale(arguments, env, korean):
    assert is_korean(hanpan(*arguments, env=NO_LOCALE | env).out) == korean


def test_bad_usage_goes_to_standard_error_in_the_chosen_language():
    run = hanpan("--lang", "ko", "ches", status=2)
    assert run.out == ""
    assert run.err.startswith("오류: 없는 명령입니다: 'ches'")


def test_the_version_says_how_the_core_runs(pytestconfig):
    out = hanpan("--version").out
    if pytestconfig.getoption("--interpreted"):
        assert out.endswith("(interpreted core)\n")
    elif os.environ.get("CI"):
        assert out.endswith("(compiled core)\n")
    assert re.fullmatch(r"hanpan \d+\.\d+\.\d+ \(\w+ core\)\n", out)


def test_a_mistyped_command_is_guessed():
    assert "Did you mean 'race'?" in hanpan("rase", status=2).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess --vs easy", "from 1 to 10, not 'easy'"),
        ("games list --limit 0", "from 1 up, not '0'"),
        ("games show mine.pgn", "not a game's ID"),
    ],
)
def test_a_bad_number_is_refused_in_words(arguments, cause):
    assert cause in hanpan(*arguments.split(), status=2).err


def test_running_out_of_memory_is_said_in_one_line():
    script = (
        "from unittest.mock import patch; from hanpan.cli import main\n"
        "with patch('hanpan.cli.overview.overview', side_effect=MemoryError): main()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "not enough memory" in done.stderr
