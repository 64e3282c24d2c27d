import json

from hanpan.store import open_store
from hanpan.store.ownership import CONSOLE
from tests.support import hanpan

BLUNDERS = '[White "Ben"]\n[Black "Ann"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxe5+ Nxe5 *\n'


def game_ids(*options):
    listed = json.loads(hanpan("games", "list", "--json", "--mine", *options).out)
    return [game["id"] for game in listed if game["mine"]]


def test_two_learners_share_the_console(tmp_path):
    hanpan("profiles", "add", "Ann")
    played = hanpan("chess", "--profile", "ann", stdin="start\nmove a2 a3\n")
    assert played.out == hanpan("chess", stdin="start\nmove a2 a3\n").out
    hanpan("profiles", "use", "Ann")
    hanpan("games", "import", "-", stdin=BLUNDERS)
    hanpan("chess", "--resume", stdin="move a7 a6\n")
    assert (game_ids(), game_ids("--profile", "default")) == ([1, 3], [2])

    review = hanpan("review", 3, "--movetime", 5).out
    assert "Nf6" in review and "4. Qxe5+" not in review

    hanpan("profiles", "export", "--output", tmp_path / "ann.json")
    exported = json.loads((tmp_path / "ann.json").read_text("utf-8"))
    assert exported["name"] == "Ann" and "a6" in exported["games"][0]["pgn"]
    assert "add --yes" in hanpan("profiles", "delete", "Ann", stdin="y\n", status=1).err
    hanpan("profiles", "delete", "Ann", "--yes")
    listed = json.loads(hanpan("profiles", "list", "--json").out)
    assert listed == [{"name": None, "default": True, "current": True, "games": 1}]


def test_deleting_a_profile_names_the_classes_that_would_go_with_it(tmp_path):
    hanpan("profiles", "add", "Ann")
    with open_store(tmp_path / "hanpan.db") as store:
        store.classes.add("link", CONSOLE, "Tuesday club", "12345678")
    assert "Tuesday club" in hanpan("profiles", "delete", "default", status=1).err
    assert "Tuesday club" not in hanpan("profiles", "delete", "Ann", status=1).err


def test_an_unknown_profile_is_refused_before_the_first_prompt():
    for command in ("chess", "race"):
        run = hanpan(command, env={"HANPAN_PROFILE": "Zed"}, status=1)
        assert run.out == "" and "no profile called 'Zed'" in run.err
