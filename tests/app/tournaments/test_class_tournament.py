from io import BytesIO
from zipfile import ZipFile

import pytest

from hanpan.app.classes import results as wall
from hanpan.app.classes import roster
from hanpan.app.classes.deleting import delete_a_part
from hanpan.app.classes.exporting import export_class
from hanpan.app.classes.games import games_on_wall, pair_pupils
from hanpan.app.classes.joining import join_class
from hanpan.app.classes.managing import create_class
from hanpan.app.library.loading import linked_text, load_linked
from hanpan.app.online.draft import Draft
from hanpan.app.online.visitors import add_visitor, identify
from hanpan.app.play.options import GameOptions
from hanpan.app.tournaments import creating, entries, next_round
from hanpan.app.tournaments.exporting import Format, export_tournament
from hanpan.app.tournaments.loading import load_tournament
from hanpan.app.tournaments.managing import delete_tournament
from hanpan.app.tournaments.results import enter_result
from hanpan.chess import Rules, parse_pgn
from hanpan.store import open_store
from hanpan.store.importing import PreparedGame
from hanpan.tournament.errors import TournamentError
from hanpan.tournament.model import Result

NOW = 1_800_000_000.0


class Club:
    def __init__(self, store):
        self.store, self.teacher = store, identify(store, add_visitor(store))
        self.school = create_class(store, self.teacher, "Club", ["Ann", "Bo", "Cy", "Di", "=Ed"])
        plan, conditions = creating.Plan(), creating.Conditions(Rules.CHESS960, "5+3")
        self.link = creating.create_for_class(
            store, self.teacher, self.school.link, plan, conditions, None, NOW
        ).link

    def load(self):
        return load_tournament(self.store, self.link)

    def pair(self):
        saved = self.load()
        paired = next_round.draft_round(saved.tournament)
        return next_round.start_round(self.store, saved, paired, NOW).tournament.rounds[-1].pairings

    def enter(self, board, result, round_number=None):
        enter_result(self.store, self.link, round_number, board, Result(result), NOW)

    def results(self):
        return [pairing.result for pairing in self.load().tournament.rounds[0].pairings]

    def games(self):
        return [game.result for game in self.store.classes.games(self.school.id)]


@pytest.fixture
def club(database_location):
    with open_store(database_location) as store:
        yield Club(store)


def test_the_wall_leaves_out_a_game_whose_players_are_called_to_a_round(club):
    store, teacher, link = club.store, club.teacher, club.school.link

    def on_wall():
        return [game.link for game in games_on_wall(store, teacher, link)[1]]

    ann, bo, *_rest = store.classes.pupils(club.school.id)
    warm_up = pair_pupils(store, teacher, link, (ann.id, bo.id), GameOptions(), NOW).link
    assert games_on_wall(store, teacher, link).tournament is None
    boards = [pairing.game for pairing in club.pair()]
    creating.create_for_class(
        store, teacher, link, creating.Plan(), creating.Conditions(), None, NOW
    )
    assert games_on_wall(store, teacher, link).tournament == club.link
    assert on_wall() == boards
    club.enter(1, "1-0")
    assert on_wall() == boards
    club.enter(2, "1-0")
    assert on_wall() == [warm_up, *boards]


def test_results_flow_both_ways_between_the_games_and_the_tournament(club):
    store, (first, second) = club.store, club.pair()
    games = [store.hosting.load(pairing.game) for pairing in (first, second)]
    assert len({game.saved.game.start.fen() for game in games}) == 1
    assert str(games[0].saved.game.control) == "5+3"
    with store.transaction():
        draft = Draft(games[0], NOW)
        for move in ("e4", "e5"):
            draft.saved.game.play(move)
        draft.write(store, NOW)
    with pytest.raises(TournamentError, match="GAME_WAS_PLAYED"):
        club.enter(1, "+-")
    club.enter(1, "1/2-1/2")
    club.enter(2, "-+")
    assert (club.results(), club.games()) == (["1/2-1/2", "-+"], ["1/2-1/2", "0-1"])
    club.pair()
    wall.enter_result(store, club.teacher, club.school.link, first.game, "1-0", NOW)
    club.enter(2, "--", round_number=1)
    assert (club.results(), club.games()) == (["1-0", "--"], ["1-0", "*", "*"])

    records = list(parse_pgn(export_tournament(store, club.load(), Format.PGN)))
    assert [(game.tags["Round"], game.result, len(game.moves)) for game in records[:2]] == [
        ("1.1", "1-0", 2),
        ("1.2", "*", 0),
    ]
    assert '"\'=Ed"' in export_tournament(store, club.load(), Format.CSV)
    delete_tournament(store, club.link)
    assert (club.games(), store.tournaments.of_class(club.school.id)) == (["1-0"], [])


def test_a_round_is_stored_whole_or_not_at_all(club, monkeypatch):
    def fail(*_arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(type(club.store.tournaments), "save", fail)
        club.pair()
    assert (club.games(), club.load().tournament.rounds) == ([], [])

    stale = club.load()
    entries.mark_absent(club.store, club.link, 1, None)
    with pytest.raises(TournamentError, match="CHANGED_ELSEWHERE"):
        next_round.start_round(club.store, stale, next_round.draft_round(stale.tournament), NOW)
    club.pair()
    next_round.take_back_round(club.store, club.link)
    assert (club.games(), club.load().tournament.rounds) == ([], [])


def test_the_players_follow_the_roster(club):
    asking = club.store, club.teacher, club.school.link
    ann, bo, cy, *_others = club.store.classes.pupils(club.school.id)
    roster.remove_pupil(*asking, ann.id)
    club.pair()
    club.enter(1, "1-0")
    club.enter(2, "1-0")
    roster.remove_pupil(*asking, bo.id)
    roster.rename_pupil(*asking, cy.id, "Cyrus")
    roster.add_pupils(*asking, ["Flo"])
    entries.add_player(club.store, club.link, "Flo")
    seated = {number for pairing in club.pair() for number in (pairing.white, pairing.black)}
    names = [player.name for player in club.load().tournament.players]
    assert (names, seated) == (["Bo", "Cyrus", "Di", "=Ed", "Flo"], {2, 3, 4, 5})


def test_every_export_of_a_tournament_game_names_its_event_and_round(club):
    store, asking = club.store, (club.store, club.teacher, club.school.link)

    def exported():
        with ZipFile(BytesIO(export_class(*asking))) as archive:
            return archive.read("games.pgn").decode()

    def places():
        return [(game.tags["Event"], game.tags["Round"]) for game in parse_pgn(exported())]

    pupil = identify(store, add_visitor(store))
    join_class(store, pupil, club.school.link, club.school.code, "Ann")
    ann, bo, *_rest = store.classes.pupils(club.school.id)
    pair_pupils(*asking, (ann.id, bo.id), GameOptions(), NOW)
    first, _second = club.pair()
    club.enter(1, "1-0")
    assert places() == [("Casual game", "-"), ("Club", "1.1"), ("Club", "1.2")]
    own = linked_text(store, first.game)
    assert own in exported()
    assert load_linked(store, first.game).record.pgn() == own
    assert own in export_tournament(store, club.load(), Format.PGN)
    (game,) = parse_pgn(own)
    copies = store.pgn.imports(pupil.visitor).played_copies(PreparedGame.of(game))
    assert copies == [store.hosting.game_id(first.game)]

    delete_tournament(store, club.link)
    assert places() == [("Casual game", "-"), ("Tournament game", "?")]


def test_a_class_is_exported_and_deleted_with_its_tournaments(club):
    club.pair()
    asking = club.store, club.teacher, club.school.link
    with ZipFile(BytesIO(export_class(*asking))) as archive:
        assert archive.read("tournament-1.trf").count(b"\n001 ") == 5
    assert delete_a_part(*asking)
    assert club.store.tournaments.with_link(club.link) is None
