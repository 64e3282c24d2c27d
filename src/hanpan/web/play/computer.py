"""The computer's part in a game: its moves, and its opinion."""

import time
from contextlib import suppress

from hanpan.chess import COMPILED, Game, Move
from hanpan.engine import LEVELS, Computer, Limits, Line, StopSignal
from hanpan.engine.advice import GLANCE_MS, glance
from hanpan.engine.levels import SETTINGS, UNCLOCKED_NODES
from hanpan.store import SavedGame
from hanpan.web.play import access, clocks, edits
from hanpan.web.play.draft import Draft
from hanpan.web.play.room import Room
from hanpan.web.searches import Searches


class _OvertakenError(Exception):
    """The game went on while the computer thought."""


async def reply(room: Room, searches: Searches, longest_ms: int) -> None:
    """Make the computer's move, unless the game changes first."""
    hosted = room.hosted
    level = access.player(hosted, hosted.saved.game.position.turn).level or LEVELS[-1]
    move = await searches.run(lambda stop: _choose(hosted.saved, level, longest_ms, stop))

    def play(draft: Draft) -> None:
        if draft.game.outcome or draft.game.moves != hosted.saved.game.moves:
            raise _OvertakenError
        edits.play(draft, move)

    with suppress(_OvertakenError):
        await room.change(play)


async def best_line(game: Game, searches: Searches, longest_ms: int) -> Line:
    searches.require_room()
    return await searches.run(lambda stop: glance(game, stop, min(GLANCE_MS, longest_ms)))


def _choose(saved: SavedGame, level: int, longest_ms: int, stop: StopSignal) -> Move:
    game = saved.game
    limits = Limits.from_clock(game, clocks.spent_ms(saved, time.time()))
    if not game.control:
        limits = Limits(nodes=UNCLOCKED_NODES)  # the lower levels stop sooner by themselves
    if not COMPILED:
        longest_ms = min(longest_ms, SETTINGS[level].movetime_ms)
    computer = Computer(level, saved.seed)
    return computer.think(game.positions, limits._replace(movetime_ms=longest_ms), stop=stop).move
