"""A class's use cases, on both databases."""

import io
import zipfile
from types import SimpleNamespace

import pytest

from hanpan.app.classes import deleting, games, joining, managing, races, roster, teachers
from hanpan.app.classes.errors import ClassError, ClassFault
from hanpan.app.classes.exporting import export_class
from hanpan.app.classes.listing import list_class_games
from hanpan.app.classes.pausing import set_paused
from hanpan.app.classes.results import enter_result
from hanpan.app.classes.roles import Role, require_member
from hanpan.app.classes.summons import require_no_tournament_game, summons_for
from hanpan.app.online import access, personal_link
from hanpan.app.online.actions import Action, MoveRequest, abilities, submit_move, take_action
from hanpan.app.online.draft import Draft
from hanpan.app.online.resending import LastChanges
from hanpan.app.online.visitors import add_visitor, identify
from hanpan.app.play import clock
from hanpan.app.play.errors import Fault, PlayError
from hanpan.app.play.options import GameOptions
from hanpan.app.profiles.deleting import delete_profile
from hanpan.chess import Color
from hanpan.race.errors import NamesError
from hanpan.store import open_store

NAMES = ["Ada", "민아", "=Bo", "Cy", "Di"]
TIMED = GameOptions("standard", clock="1+0")


@pytest.fixture
def store(database_location):
    with open_store(database_location) as opened:
        yield opened


@pytest.fixture
def club(store):
    """A class in which all but the last pupil have joined."""
    teacher = newcomer(store)
    made = managing.create_class(store, teacher, " Tuesday  club ", NAMES)
    devices = [newcomer(store) for _name in NAMES[:-1]]
    for device, name in zip(devices, NAMES, strict=False):
        joining.join_class(store, device, made.link, made.code, name)
    ids = [pupil.id for pupil in store.classes.pupils(made.id)]
    return SimpleNamespace(
        **made._asdict(), by=(store, teacher, made.link), teacher=teacher, devices=devices, ids=ids
    )


def newcomer(store):
    return identify(store, add_visitor(store))


def refused(work, *arguments, **more):
    with pytest.raises((ClassError, PlayError)) as raised:
        work(*arguments, **more)
    return raised.value.fault


def pair(club, white=0, black=1):
    return games.pair_pupils(*club.by, (club.ids[white], club.ids[black]), TIMED, 0).link


def move(store, link, device, text, now=0):
    hosted = store.hosting.load(link)
    draft, request = Draft(hosted, now), MoveRequest(text, len(hosted.saved.game.moves))
    submit_move(draft, device, request, LastChanges(hosted), most_plies=100)
    with store.transaction():
        draft.write(store, now)


def test_joining(store, club):
    late, join = newcomer(store), joining.join_class
    typed = f" {club.code[:4]}-{club.code[4:]}"
    assert joining.find_class(store, typed)[0].name == "Tuesday club"
    assert refused(join, store, late, club.link, "é\ud800", "Di") is ClassFault.WRONG_CODE
    assert refused(join, store, late, club.link, typed, "Ada") is ClassFault.NAME_TAKEN
    assert refused(join, store, late, club.link, typed, "Zed") is ClassFault.NO_SUCH_PUPIL
    ada = club.devices[0]
    assert refused(join, store, ada, club.link, typed, "Di") is ClassFault.ALREADY_JOINED
    assert join(store, ada, club.link, typed, "Ada").id == club.ids[0]

    managing.set_joining(*club.by, False)
    assert refused(joining.find_class, store, typed) is ClassFault.JOINING_CLOSED
    assert refused(join, store, late, club.link, typed, "Di") is ClassFault.JOINING_CLOSED
    managing.set_joining(*club.by, True)
    managing.renew_code(*club.by)
    assert refused(join, store, late, club.link, typed, "Di") is ClassFault.WRONG_CODE
    join(store, late, club.link, store.classes.with_id(club.id).code, "Di")
    assert {require_member(store, club.link, each).role for each in (ada, late)} == {Role.PUPIL}


def test_the_roster_changes_whole_or_not_at_all(store, club):
    assert refused(roster.add_pupils, *club.by, ["Ed", "Ada\u200b"]) is ClassFault.ALREADY_LISTED
    assert refused(roster.add_pupils, *club.by, ["x"] * 500) is ClassFault.TOO_MANY_PUPILS
    assert refused(roster.add_pupils, *club.by, ["x" * 61]) is ClassFault.LONG_PUPIL_NAME
    with pytest.raises(NamesError):
        roster.add_pupils(*club.by, ["Ed", "\x1b[2J"])
    link = pair(club)
    assert refused(roster.rename_pupil, *club.by, club.ids[0], "Cy") is ClassFault.ALREADY_LISTED
    roster.rename_pupil(*club.by, club.ids[0], "Ada L.")
    assert refused(roster.remove_pupil, *club.by, club.ids[1]) is ClassFault.STILL_PLAYING
    enter_result(*club.by, link, "1-0", 0)
    roster.remove_pupil(*club.by, club.ids[1])

    assert [pupil.name for pupil in store.classes.pupils(club.id)] == ["Ada L.", *NAMES[2:]]
    hosted = store.hosting.load(link)
    assert (hosted.saved.white.name, hosted.saved.black.name) == ("Ada L.", "민아")
    assert access.sides_of(hosted, club.devices[1]) == []


def test_a_released_name_takes_its_game_to_another_device(store, club):
    link, (ada, mina, *_others), spare = pair(club), club.devices, newcomer(store)
    move(store, link, ada, "e4")
    roster.release_name(*club.by, club.ids[1])
    assert store.classes.pupil(club.id, club.ids[1]).owner == mina.visitor.id
    assert refused(move, store, link, mina, "e5") is Fault.NO_SEAT
    assert summons_for(store, mina) == (False, None)
    joining.join_class(store, spare, club.link, club.code, "민아")
    assert summons_for(store, spare) == (True, link)
    move(store, link, spare, "e5")
    roster.release_all_names(*club.by)
    assert {summons_for(store, device) for device in (ada, spare)} == {(False, None)}


def test_a_name_and_a_class_follow_a_personal_link(store, club):
    link = pair(club)
    for device, role in ((club.teacher, Role.TEACHER), (club.devices[0], Role.PUPIL)):
        token = add_visitor(store)
        key = personal_link.new_personal_key(store, identify(store, token))
        personal_link.follow_link(store, device, key)
        assert require_member(store, club.link, identify(store, token)).role is role
    assert access.sides_of(store.hosting.load(link), identify(store, token)) == [Color.WHITE]


def test_two_pupils_who_link_their_devices_hold_one_name(store, club):
    link, (ada, mina, *_others) = pair(club), club.devices
    personal_link.follow_link(store, mina, personal_link.new_personal_key(store, ada))
    holders = [pupil.visitor_id for pupil in store.classes.pupils(club.id)]
    assert holders[:2] == [ada.visitor.id, None]
    assert access.sides_of(store.hosting.load(link), ada) == [Color.WHITE]


def test_the_teachers_link(store, club):
    phone, stranger = newcomer(store), newcomer(store)
    key = teachers.new_teacher_key(*club.by, shut_others_out=False)
    teachers.become_teacher(store, phone, club.link, key)
    teachers.new_teacher_key(store, phone, club.link, shut_others_out=True)
    wrong = refused(teachers.become_teacher, store, stranger, club.link, key)
    assert wrong is ClassFault.WRONG_TEACHER_KEY
    assert refused(require_member, store, club.link, club.teacher) is ClassFault.NO_SUCH_CLASS
    assert [member.role for member in managing.classes_of(store, phone)] == [Role.TEACHER]


def test_everyone_who_is_free_starts_from_one_position(store, club):
    joining.join_class(store, newcomer(store), club.link, club.code, "Di")
    options = GameOptions("chess960")
    started, left_over = games.pair_everyone(*club.by, options, 0)
    seated = [player.name for game in started for player in (game.saved.white, game.saved.black)]
    assert sorted([*seated, left_over.name]) == sorted(NAMES)
    assert len({game.saved.game.start.fen() for game in started}) == 1
    assert refused(games.pair_everyone, *club.by, options, 0) is ClassFault.NOBODY_TO_PAIR


def test_the_wall_keeps_a_finished_game_until_a_player_has_another(store, club):
    first, second = pair(club, 0, 1), pair(club, 2, 3)
    assert refused(pair, club, 4, 0) is ClassFault.STILL_PLAYING
    for link in (first, second):
        enter_result(*club.by, link, "1/2-1/2", 0)
    third = pair(club, 4, 0)
    assert [game.link for game in games.games_on_wall(*club.by)[1]] == [second, third]


def test_games_that_have_left_the_wall_are_listed_newest_first(store, club):
    def listed(limit, skip, link=club.link):
        page, total = list_class_games(store, club.teacher, link, limit, skip)
        return [game.link for game in page], total

    first = pair(club)
    enter_result(*club.by, first, "1-0", 0)
    second, third = pair(club), pair(club, 2, 3)
    assert (listed(2, 0), listed(2, 2)) == (([third, second], 3), ([first], 3))
    assert listed(2, 10**30) == ([], 3)
    assert listed(2, 0, managing.create_class(store, club.teacher, "Friday", []).link) == ([], 0)


def test_a_pause_stops_clocks_and_moves(store, club):
    link, (ada, mina, *_others) = pair(club), club.devices
    move(store, link, ada, "e4", now=100)
    set_paused(*club.by, True, 110)
    assert refused(move, store, link, mina, "e5", now=500) is Fault.PAUSED
    assert "move" not in abilities(store.hosting.load(pair(club, 2, 3)), club.devices[2])
    assert store.hosting.waiting() == []
    set_paused(*club.by, False, 1000)
    assert clock.time_left(store.hosting.load(link).saved, Color.BLACK, 1005) == 45_000


def test_a_result_can_be_corrected_even_after_checkmate(store, club):
    link = pair(club)
    for index, text in enumerate(["f3", "e5", "g4", "Qh4#"]):
        move(store, link, club.devices[index % 2], text)
    enter_result(*club.by, link, "1-0", 0)
    assert store.hosting.load(link).saved.result == "1-0"
    other = managing.create_class(store, club.teacher, "Friday", [])
    by_other = (store, club.teacher, other.link)
    assert refused(enter_result, *by_other, link, "0-1", 0) is Fault.NO_SUCH_GAME


def test_a_tournament_game_has_no_help_and_no_takeback(store, club):
    white, black, *_others = store.classes.pupils(club.id)
    with store.transaction():
        link = games.start_game(store, white, black, TIMED, 0, in_tournament=True).link
    ada, mina, onlooker, _cy = club.devices
    move(store, link, ada, "e4")
    hosted = store.hosting.load(link)
    assert abilities(hosted, mina) == ["move", Action.RESIGN, Action.OFFER_DRAW]
    taking_back = (Draft(hosted, 0), ada, Action.OFFER_TAKEBACK)
    assert refused(take_action, *taking_back) is Fault.NOT_IN_CLASS_GAME
    assert refused(require_no_tournament_game, store, ada) is ClassFault.IN_TOURNAMENT_GAME
    require_no_tournament_game(store, onlooker)


def test_the_race_leaves_out_who_is_away_and_is_not_saved(store, club):
    assert races.race_pupils(*club.by, None, club.ids[1:]).picked == ("Ada",)
    teams = races.race_pupils(*club.by, 2, club.ids[:1]).teams
    assert sorted(name for team in teams for name in team) == sorted(NAMES[1:])
    assert store.races.count() == 0


def test_an_export_has_the_roster_and_the_games(store, club):
    move(store, pair(club), club.devices[0], "e4")
    archive = zipfile.ZipFile(io.BytesIO(export_class(*club.by)))
    listed = archive.read("roster.csv").decode()
    assert "민아" in listed
    assert '"=Bo"' not in listed
    assert '[Black "민아"]' in archive.read("games.pgn").decode()


@pytest.mark.parametrize("with_profile", [False, True])
def test_nothing_is_left_of_a_deleted_class(store, club, with_profile):
    move(store, pair(club), club.devices[0], "e4")
    if with_profile:
        delete_profile(store, club.teacher.visitor, club.teacher.visitor.id)
    else:
        assert deleting.delete_a_part(*club.by)
    for table in ("classes", "pupils", "class_games", "games", "seats"):
        assert store._database.value(f"SELECT count(*) FROM {table}") == 0, table


def test_a_pupil_who_deletes_their_profile_frees_the_name_and_leaves_the_game(store, club):
    link, ada = pair(club), club.devices[0]
    delete_profile(store, ada.visitor, ada.visitor.id)
    assert store.classes.pupil(club.id, club.ids[0])[2:] == ("Ada", None, None)
    assert access.sides_of(store.hosting.load(link), ada) == []
