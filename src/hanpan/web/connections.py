"""The listening socket, and the bounds on connections that have not yet made a request."""

import asyncio
import os
import socket
import sys
from contextlib import suppress

from uvicorn.protocols.http.h11_impl import H11Protocol

_SPARE_FILES = 200  # for the database, the pages and the like


def listen(host: str, port: int) -> socket.socket:
    """A socket that already queues connections. Raises OSError."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, kind, protocol, _name, address = min(found, key=lambda entry: entry[0])  # IPv4 first
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # on Windows this would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener


def make_room_for(connections: int) -> int:
    """Raise the limit on open files, often 256 or 1,024; give the connections that it allows."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + _SPARE_FILES
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        wanted = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(connections, max(wanted - _SPARE_FILES, wanted // 2))


def bounded_protocol(most: int, arrival_seconds: int) -> type[asyncio.Protocol]:
    """uvicorn's HTTP, which by itself takes any number of connections and waits for ever."""

    class BoundedProtocol(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._await_request()
            if len(self.connections) > most:
                transport.abort()

        def on_response_complete(self) -> None:
            self._patience.cancel()
            self._await_request()
            super().on_response_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            self._patience.cancel()
            super().connection_lost(exc)

        def _await_request(self) -> None:
            self._patience = self.loop.call_later(arrival_seconds, self._drop_if_idle)

        def _drop_if_idle(self) -> None:
            upgraded = self not in self.connections
            if not upgraded and (self.cycle is None or self.cycle.response_complete):
                self.transport.abort()

    return BoundedProtocol
