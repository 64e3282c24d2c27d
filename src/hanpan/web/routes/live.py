"""A game's WebSocket: states go out, and moves may come in."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from hanpan.app.online.access import Caller, sides_of
from hanpan.app.online.actions import MoveRequest, submit_move
from hanpan.app.play.errors import Fault, PlayError
from hanpan.chess import ChessError
from hanpan.locale import _, current_language, speaking
from hanpan.store import StoreError
from hanpan.timekeeping import now
from hanpan.web.guard import client_of
from hanpan.web.models.live import (
    ClientMessage,
    ErrorMessage,
    Hello,
    MoveMessage,
    Pong,
    StateMessage,
)
from hanpan.web.play.room import Room
from hanpan.web.play.snapshot import common_length
from hanpan.web.problems import RefusedError, malformed, refusal_for
from hanpan.web.rates import MINUTE, Bucket, allowance
from hanpan.web.site import Site
from hanpan.web.visit import site_of

_PLAYERS_SOCKETS = 20  # kept for a game's players, however many watch
_GONE = (WebSocketDisconnect, RuntimeError)  # the ways in which uvicorn says a socket has closed
_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)

router = APIRouter()


@router.websocket("/api/games/{id}/live")
async def follow_game(socket: WebSocket, id: str) -> None:
    site, client = site_of(socket), client_of(socket.scope)
    site.sockets[client] += 1
    try:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            await _Connection(socket, site, id).run(client)
    finally:
        site.sockets[client] -= 1
        if not site.sockets[client]:
            del site.sockets[client]


class _Connection:
    """One task reads. Another writes the newest state, so that a slow reader delays nobody."""

    def __init__(self, socket: WebSocket, site: Site, link: str) -> None:
        self._socket = socket
        self._site = site
        self._link = link
        self._token: str | None = None
        self._caller = Caller()
        self._language = current_language()
        self._rate = Bucket(site.limits.messages_per_minute, MINUTE)
        self._changed = asyncio.Event()
        self._sans_sent: list[str] = []
        self._closed = False

    async def run(self, client: str) -> None:
        try:
            if self._site.sockets[client] > allowance(
                self._site.limits.sockets_per_address, client
            ):
                raise _crowded()
            await self._serve(await self._greet())
        except (PlayError, StoreError) as error:
            with speaking(self._language):
                await self._close(refusal_for(error))
        except RefusedError as refusal:
            await self._close(refusal)

    async def _greet(self) -> Room:
        try:
            async with asyncio.timeout(self._site.limits.arrival_seconds):
                hello = _parsed(await self._receive())
        except TimeoutError:
            hello = None
        if not isinstance(hello, Hello):
            raise RefusedError(400, "no_hello", _("The first message must be a hello."))
        await self._hear(hello)
        with speaking(self._language):
            room = await self._site.rooms.get(self._link)
            await self._site.admit(room, self._caller)
            reserve = _PLAYERS_SOCKETS if sides_of(room.hosted, self._caller) else 0
            if len(room.listeners) >= self._site.limits.sockets_per_game + reserve:
                raise _crowded()
        return room

    async def _serve(self, room: Room) -> None:
        room.listeners.add(self._changed)
        writer = asyncio.create_task(self._write_states(room))
        try:
            while not self._closed:
                data = await self._receive()
                with speaking(self._language):
                    await self._answer(room, data)
        finally:
            room.listeners.discard(self._changed)
            writer.cancel()

    async def _answer(self, room: Room, data: str | bytes) -> None:
        self._rate.take()
        try:
            match message := _parsed(data):
                case MoveMessage():
                    await self._move(room, message.request())
                case Hello():
                    await self._hear(message)
                case _:
                    await self._send(Pong())
        except (PlayError, ChessError, StoreError, RefusedError) as error:
            await self._refuse(refusal_for(error))

    async def _move(self, room: Room, request: MoveRequest) -> None:
        await self._identify_again()
        caller, most_plies = self._caller, self._site.limits.game_plies
        await room.change(
            lambda draft: submit_move(draft, caller, request, room.snapshot.changes, most_plies)
        )

    async def _identify_again(self) -> None:
        """Unlike a seat's token, a visitor's can lose its rights while a socket is open."""
        if self._caller.visitor:
            self._caller = await self._site.identify(self._token)

    async def _hear(self, hello: Hello) -> None:
        self._token = hello.token
        self._caller = await self._site.identify(hello.token)
        self._language = hello.language or self._language
        self._sans_sent = []
        self._changed.set()

    async def _write_states(self, room: Room) -> None:
        seats = dict(room.hosted.seats)
        while await self._changed.wait() and not room.deleted:
            self._changed.clear()
            if room.snapshot.hosted.seats != seats:  # also when two visitors have become one
                seats = dict(room.snapshot.hosted.seats)
                with suppress(StoreError):
                    await self._identify_again()
            snapshot = room.snapshot
            try:
                await self._site.admit(room, self._caller)  # a pupil may have been shut out
            except PlayError:
                break
            except StoreError as error:
                await self._close(refusal_for(error))
                return
            moves_from = common_length(self._sans_sent, snapshot.sans)
            self._sans_sent = snapshot.sans
            with speaking(self._language):
                state = snapshot.state(self._caller, now(), moves_from)
            await self._send(StateMessage(game=state))
        with speaking(self._language):
            await self._close(refusal_for(PlayError(Fault.NO_SUCH_GAME)))

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            self._closed = True
            raise WebSocketDisconnect
        data: str | bytes = message.get("text") or message.get("bytes") or ""
        return data

    async def _send(self, message: BaseModel) -> None:
        if not self._closed:
            try:
                await self._socket.send_text(message.model_dump_json())
            except _GONE:
                self._closed = True

    async def _refuse(self, refusal: RefusedError) -> None:
        await self._send(ErrorMessage(**refusal.problem.model_dump()))

    async def _close(self, refusal: RefusedError) -> None:
        await self._refuse(refusal)
        if not self._closed:
            self._closed = True
            with suppress(*_GONE):
                await self._socket.close(4000 + refusal.status)


def _parsed(data: str | bytes) -> ClientMessage:
    try:
        return _MESSAGE.validate_json(data)
    except ValidationError as error:  # each location starts with the type of the message
        in_fields = [{**found, "loc": found["loc"][1:]} for found in error.errors() if found["loc"]]
    if in_fields:
        raise malformed(in_fields)
    expected = _("A message is a JSON object whose 'type' is hello, move or ping.")
    raise RefusedError(422, "malformed", expected)


def _crowded() -> RefusedError:
    return RefusedError(429, "too_many_sockets", _("Too many pages are open. Try again shortly."))
