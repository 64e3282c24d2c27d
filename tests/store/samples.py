from hanpan.chess import Game, Position
from hanpan.store import Player, SavedGame

FOOLS_MATE = "f3 e5 g4 Qh4"


def played(moves="", white="", black="", rules="standard", control=None):
    game = Game(Position.start(rules), control)
    for move in moves.split():
        game.play(move, spent_ms=1500)
    return SavedGame(game, Player(white), Player(black))


def saved_in(store, *arguments, **options):
    saved = played(*arguments, **options)
    store.games.save(saved)
    return saved
