"""What every request passes first: Host, Origin, rate and size. It also sets the language."""

import asyncio
import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hanpan.locale import _, current_language, speaking
from hanpan.web.address import Address, client_key
from hanpan.web.language import wanted_language
from hanpan.web.limits import Limits
from hanpan.web.problems import RefusedError
from hanpan.web.rates import MINUTE, Rate

UPLOAD_PATH = "/api/pgn"
LISTS_PATH = "/api/lists"
ANALYSIS_PATH = "/api/analysis"

_DRAW_PATHS = ("/api/draws", "/api/draws/verify")
_PATHS_WITH_NAMES = (LISTS_PATH, "/api/races", "/api/groups")
_ROSTER_PATH = re.compile(r"/api/classes(/[^/]+/pupils)?")
_UPLOAD = ("POST", UPLOAD_PATH)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),  # a game's address is all that it takes to watch it
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-robots-tag", b"noindex"),
]


class Guard:
    def __init__(self, app: ASGIApp, address: Address, limits: Limits) -> None:
        self._app = app
        self._address = address
        self._limits = limits
        self._requests = Rate(limits.requests_per_minute, MINUTE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        send = _with_headers(send, scope["path"])
        with speaking(wanted_language(headers.get("accept-language", "")) or current_language()):
            try:
                self._admit(scope, headers)
                if scope["type"] == "http" and (scope["method"], scope["path"]) == _UPLOAD:
                    receive = self._bound_upload(headers, receive)
                elif scope["type"] == "http":
                    receive = await self._read_body(scope["path"], headers, receive)
            except RefusedError as refusal:
                if scope["type"] == "http":
                    await refusal.response()(scope, receive, send)
                else:
                    await send({"type": "websocket.close"})
            else:
                await self._app(scope, receive, send)

    def _admit(self, scope: Scope, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._address.accepts_host(host):
            detail = _("This server does not go by that name. Its owner can add --public-url.")
            raise RefusedError(400, "wrong_host", detail)
        if origin is not None and not self._address.accepts_origin(origin, host):
            raise RefusedError(403, "wrong_origin", _("Other sites may not use this server."))
        self._requests.take(client_of(scope))

    async def _read_body(self, path: str, headers: Headers, receive: Receive) -> Receive:
        """Take in the whole body, within its limit, and give a way to receive it again."""
        limit = self._body_limit(path)
        _check_size(int(headers.get("content-length", 0)), limit)
        body = bytearray()
        message: Message = {"more_body": True}
        try:
            async with asyncio.timeout(self._limits.arrival_seconds):
                while message.get("more_body"):
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise TimeoutError  # the rest will never come
                    body += message.get("body", b"")
                    _check_size(len(body), limit)
        except TimeoutError:
            raise _too_slow() from None
        unread: list[Message] = [{**message, "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay

    def _body_limit(self, path: str) -> int:
        if path.startswith(ANALYSIS_PATH):
            return self._limits.analysis_bytes
        if path in _DRAW_PATHS:
            return self._limits.draw_bytes
        if path.startswith(_PATHS_WITH_NAMES) or _ROSTER_PATH.fullmatch(path):
            return self._limits.list_bytes
        return self._limits.body_bytes

    def _bound_upload(self, headers: Headers, receive: Receive) -> Receive:
        """Let the route stream the body, which may be slow as long as it keeps coming."""
        limits, loop, size = self._limits, asyncio.get_running_loop(), 0
        _check_size(int(headers.get("content-length", 0)), limits.pgn_bytes)
        deadline = loop.time() + limits.pgn_seconds

        async def bounded() -> Message:
            nonlocal size
            try:
                async with asyncio.timeout(min(limits.arrival_seconds, deadline - loop.time())):
                    message = await receive()
            except TimeoutError:
                raise _too_slow() from None
            if message["type"] == "http.disconnect":
                raise _too_slow()
            size += len(message.get("body", b""))
            _check_size(size, limits.pgn_bytes)
            return message

        return bounded


def client_of(scope: Scope) -> str:
    return client_key(scope["client"][0]) if scope.get("client") else "unknown"


def _too_slow() -> RefusedError:
    return RefusedError(408, "too_slow", _("The request took too long to arrive."))


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        detail = _("That is too large: the limit is {limit:,} bytes.", limit=limit)
        raise RefusedError(413, "too_large", detail)


def _with_headers(send: Send, path: str) -> Send:
    caching = (b"cache-control", b"no-store" if path.startswith("/api/") else b"no-cache")

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_HEADERS, caching]
        await send(message)

    return sending
