import pytest
from rich.cells import cell_len

from hanpan.console.games import listing
from hanpan.console.games.cells import fitted
from hanpan.locale import speaking
from hanpan.store import open_store
from tests.app.insights.samples import add
from tests.store.samples import saved_in


@pytest.mark.parametrize("language", ["en", "ko"])
def test_long_names_give_way_on_a_terminal(language, monkeypatch, capsys):
    monkeypatch.setattr(listing, "on_terminal", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    with open_store(":memory:") as store, speaking(language):
        saved_in(store, "e4", "가나다" * 30, "\x1b[2J\n" * 30)
        saved_in(store, "e4", "🚗", "e\u0301" * 3)
        listing.print_table(store.games.list())
    _heading, *rows = capsys.readouterr().out.splitlines()
    assert [cell_len(row) for row in rows] == [79, 79]
    assert len({cell_len(row.partition("*")[0]) for row in rows}) == 1
    assert all(row.isprintable() for row in rows)


def test_imported_games_leave_out_their_kind_to_keep_their_names(monkeypatch, capsys):
    monkeypatch.setattr(listing, "on_terminal", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    with open_store(":memory:") as store:
        add(store, white="knightowl77", black="Espadachin_23", Date="2025.05.01")
        listing.print_table(store.games.list())
    _heading, row = capsys.readouterr().out.splitlines()
    assert "knightowl77  Espadachin_23" in row and "imported" not in row


@pytest.mark.parametrize(
    ("text", "shown"), [("가나다", "가나다"), ("가나다라", "가나.."), ("a가나다라", "a가..")]
)
def test_text_is_cut_by_columns(text, shown):
    assert fitted(text, 6) == shown
