"""An uploaded PGN file becomes games of one visitor."""

from collections import Counter
from itertools import islice

from hanpan.chess import Color, PgnError, parse_pgn
from hanpan.locale import _
from hanpan.phrases.pgn import describe_pgn_error
from hanpan.store import Store
from hanpan.store.hosting import HostedGame, Seat
from hanpan.store.importing import Entry
from hanpan.store.visitors import Visitor
from hanpan.web.limits import Limits
from hanpan.web.models.games import Mode
from hanpan.web.problems import RefusedError
from hanpan.web.tokens import hashed, new_link, new_secret


def read_upload(data: bytes, encoding: str | None, limits: Limits) -> tuple[list[Entry], list[str]]:
    """The good games, and a sentence for each bad one. Refuses a file with no good game."""
    try:
        found = list(islice(parse_pgn(data, encoding).with_errors(), limits.pgn_games + 1))
    except PgnError as error:
        found = [error]
    if len(found) > limits.pgn_games:
        detail = _("Up to {limit:,} games can be imported at once.", limit=limits.pgn_games)
        raise RefusedError(422, "too_many_games", detail)
    entries, problems = [], []
    for number, game in enumerate(found, 1):
        if isinstance(game, PgnError):
            problems.append(describe_pgn_error(game))
        elif len(game.main_line) > limits.game_plies:
            facts = {"number": number, "limit": limits.game_plies}
            problems.append(_("Game {number} has over {limit:,} half-moves.", **facts))
        elif len((entry := Entry.of(game)).pgn) > limits.pgn_game_characters:
            facts = {"number": number, "limit": limits.pgn_game_characters}
            problems.append(_("Game {number} has over {limit:,} characters.", **facts))
        else:
            entries.append(entry)
    if not entries:
        raise RefusedError(
            422, "bad_pgn", "\n".join(problems) or _("There is no game in that PGN.")
        )
    return entries, problems


def store_upload(store: Store, entry: Entry, copy: int, visitor: Visitor) -> HostedGame | None:
    """Add a game, unless the visitor has that many copies of it already; give it either way."""
    own = store.hosting.imports_of(visitor, entry.fingerprint)
    if len(own) >= copy:
        return store.hosting.load(own[copy - 1])
    seats = {Color.WHITE: Seat(hashed(new_secret()), visitor.id)}  # it only says whose game it is
    saved = store.games.load(store.pgn.add_entry(entry))
    hosted = HostedGame(saved, new_link(), Mode.IMPORTED.value, seats)
    store.hosting.add(hosted)
    return hosted


def copy_numbers(entries: list[Entry]) -> list[int]:
    """For each game, which time it is that the file has it, from 1."""
    seen: Counter[bytes] = Counter()
    numbers = []
    for entry in entries:
        seen[entry.fingerprint] += 1
        numbers.append(seen[entry.fingerprint])
    return numbers
