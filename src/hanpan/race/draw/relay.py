"""Getting a round from a relay. Only the round's number is sent, and no answer is trusted."""

import queue
import threading
import time
import urllib.request
from collections.abc import Sequence
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError, URLError

from hanpan.race.draw.beacon import CHAIN, Beacon
from hanpan.race.draw.documents import parse_document
from hanpan.race.draw.errors import DrawError, RelayError, SignatureError, Trouble, WrongRoundError

PUBLIC_RELAYS = ("https://api.drand.sh", "https://drand.cloudflare.com")
LARGEST_ANSWER = 16_384  # bytes; a true one has about 200

_PATIENCE = 3  # no new pass begins after this many time-outs' worth of seconds


def fetch_beacon(
    round: int, relays: Sequence[str], timeout: float = 5, pauses: Sequence[float] = (1, 2, 4)
) -> Beacon:
    """Ask each relay in turn, and again after each pause, until one gives the signed round."""
    troubles: dict[str, Trouble] = {}
    deadline = time.monotonic() + _PATIENCE * timeout
    for pause in (0, *pauses):
        hopeful = [relay for relay in relays if troubles.get(relay) is not Trouble.FORGED]
        if not hopeful or time.monotonic() > deadline:
            break
        time.sleep(pause)
        for relay in hopeful:
            answer = _ask_within(timeout, relay, round)
            if isinstance(answer, Beacon):
                return answer
            troubles[relay] = answer
    raise RelayError(round, troubles)


def _ask_within(timeout: float, relay: str, round: int) -> Beacon | Trouble:
    """A socket's time-out bounds neither a name look-up nor a trickle of bytes; a thread's does."""
    answers: queue.SimpleQueue[Beacon | Trouble] = queue.SimpleQueue()
    threading.Thread(target=lambda: answers.put(_ask(relay, round, timeout)), daemon=True).start()
    try:
        return answers.get(timeout=timeout)
    except queue.Empty:
        return Trouble.TOO_SLOW


def _ask(relay: str, round: int, timeout: float) -> Beacon | Trouble:
    base = relay.rstrip("/").removesuffix(f"/{CHAIN}")
    try:
        body = _get(f"{base}/{CHAIN}/public/{round}", timeout)
    except HTTPError as error:
        error.close()
        early = error.code in (HTTPStatus.NOT_FOUND, HTTPStatus.TOO_EARLY)
        return Trouble.NOT_YET if early else Trouble.REFUSED
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        return Trouble.TOO_SLOW if isinstance(cause, TimeoutError) else Trouble.UNREACHABLE
    if len(body) > LARGEST_ANSWER:
        return Trouble.NONSENSE
    try:
        return Beacon.from_dict(parse_document(body), round)
    except (SignatureError, WrongRoundError):
        return Trouble.FORGED
    except DrawError:
        return Trouble.NONSENSE


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A relay must not be able to send this machine to an address of its choosing."""

    def redirect_request(self, *_arguments: object, **_keywords: object) -> None:
        return None


def _get(url: str, timeout: float) -> bytes:
    request = urllib.request.Request(url, headers={"User-Agent": "hanpan"})
    with urllib.request.build_opener(_NoRedirects).open(request, timeout=timeout) as response:
        body: bytes = response.read(LARGEST_ANSWER + 1)
    return body
