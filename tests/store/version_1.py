"""What `data/version-1.db` holds. `python -m tests.store.version_1` writes that file anew.

Only do that while version 1 is unreleased: afterwards the file stands for those that users have.
"""

from pathlib import Path

from hanpan.chess import Color, Game, Position, TimeControl, parse_pgn
from hanpan.race import Race, SeededDice
from hanpan.store import Player, SavedGame, open_store, schema
from hanpan.store.hosting import HostedGame, Mode, Seat

FILE = Path(__file__).parent / "data" / "version-1.db"
BEGUN = 1_800_000_000.5

IMPORTED = """\
[Event "Club night"]
[Site "Seoul"]
[Date "2020.03.??"]
[Round "2"]
[White "김철수"]
[Black "Émile"]
[Result "1-0"]

{Before the game} 1. e4 $1 {Best by test} (1. d4 d5) 1... e5 1-0

"""


def game_of(start, moves, control=None):
    game = Game(start, control)
    for move in moves.split():
        game.play(move, spent_ms=1500)
    return game


def fill(store):
    won = game_of(Position.start("capture"), "e4 f6 Qh5 a6 h5e8")
    reviewed = SavedGame(won, Player("포비"), Player(level=3), seed="demo", started_at=BEGUN)
    store.games.save(reviewed)
    store.reviews.save(reviewed, {"accuracy": 91.5})

    start = Position.from_fen("4k3/P7/8/8/8/8/8/4K3 w - - 3 40")
    timed = game_of(start, "a7a8r Kd7", TimeControl(300_000, 3000))
    timed.offer_draw(Color.BLACK)
    store.games.save(SavedGame(timed, Player(program="/opt/fish"), spent_ms=250, started_at=BEGUN))

    store.pgn.add(next(parse_pgn(IMPORTED)))

    store.visitors.add(b"visitor")
    store.visitors.add_owner_key(b"key")
    seats = {Color.WHITE: Seat(b"seat", store.visitors.find(b"visitor").id)}
    online = SavedGame(game_of(Position.start(), "d4"), turn_began_at=BEGUN + 9, started_at=BEGUN)
    online.takeback_offer = Color.WHITE
    hosted = HostedGame(online, "game-link", Mode.FRIEND, seats)
    with store.transaction():
        store.hosting.add(hosted)
        store.hosting.save(hosted, waiting=True)
    store.hosting.invite(hosted.id, b"invitation")

    store.games.save(deleted := SavedGame(Game()))
    store.games.delete(deleted.id)

    race_id = store.races.save(Race(["pobi", "woni", "jun"], 3, SeededDice("demo"), pick=1))
    store.races.link(race_id, "race-link")


if __name__ == "__main__":
    assert len(schema.MIGRATIONS) == 1, "version 1 is history"
    FILE.unlink(missing_ok=True)
    with open_store(FILE) as new:
        fill(new)
