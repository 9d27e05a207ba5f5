"""The live channel: one WebSocket for each open page."""

import asyncio
from collections import Counter
from contextlib import suppress

from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from dorehami.server import codes, telling
from dorehami.server.commands import obey
from dorehami.server.commands.call import Call
from dorehami.server.errors import Refuse
from dorehami.server.hall import Hall
from dorehami.server.presence import Caller, News
from dorehami.server.schema.commands import ClientMessage, Hello, Ping, Send
from dorehami.server.schema.messages import ServerMessage
from dorehami.server.table import Table
from dorehami.server.web.reading import key_in, parsed
from dorehami.server.web.site import Site, address_of

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_HELLO_SECONDS = 10
_OUTBOX_MESSAGES = 256
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013
# How Starlette and uvicorn say that the other end has gone.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


def _text(message: ServerMessage) -> str:
    return to_json(message).decode()


def _refused(key: str | None, refuse: Refuse) -> ServerMessage:
    return {"type": "refused", "key": key, "refusal": refuse.refusal}


class Connection:
    """A watcher with a bounded outbox. One that falls behind is dropped, and connects again."""

    def __init__(self, socket: WebSocket, table: Table, caller: Caller) -> None:
        self.caller = caller
        self.dropped = False
        self._socket = socket
        self._table = table
        self._outbox: asyncio.Queue[str] = asyncio.Queue(_OUTBOX_MESSAGES)
        self._edition: str | None = None

    def tell(self, news: News) -> None:
        if self.dropped:
            return
        if self._edition is None:
            news = News(first=True, views=news.views)
        edition = self._table.room.settings.edition
        self.post(telling.state(self._table, self.caller, news, news.first or edition != self._edition))
        self._edition = edition

    def post(self, message: ServerMessage) -> None:
        try:
            self._outbox.put_nowait(_text(message))
        except asyncio.QueueFull:
            self.dropped = True

    async def write(self) -> None:
        with suppress(*_GONE):
            while not self.dropped:
                await self._socket.send_text(await self._outbox.get())
            await self._socket.close(_TRY_AGAIN_LATER)


class LiveChannel:
    def __init__(self, hall: Hall, site: Site) -> None:
        self._hall = hall
        self._site = site
        self._open: Counter[str] = Counter()

    async def serve(self, socket: WebSocket, table_id: str) -> None:
        if not self._site.allows_origin(socket):
            return await socket.close(_POLICY_VIOLATION)
        caller = Caller(address_of(socket), self._site.base_url(socket))
        self._open[caller.address] += 1
        try:
            with suppress(*_GONE):
                await socket.accept()
                try:
                    table = await self._greet(socket, table_id, caller)
                except Refuse as refuse:
                    await socket.send_text(_text(_refused(None, refuse)))
                    return await socket.close(_POLICY_VIOLATION)
                await self._converse(socket, table, caller)
        finally:
            self._open[caller.address] -= 1
            if not self._open[caller.address]:
                del self._open[caller.address]

    async def _greet(self, socket: WebSocket, table_id: str, caller: Caller) -> Table:
        self._hall.allowances.requests.spend(caller.address)
        if self._open[caller.address] > self._hall.limits.connections:
            raise Refuse("too_many_connections", details={"retry_after": _HELLO_SECONDS})
        hello = None
        with suppress(TimeoutError):
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = parsed(await _receive(socket), _MESSAGE, self._hall.limits)
        if not isinstance(hello, Hello):
            raise Refuse("bad_request", "The first message must be a hello.")
        caller.token_hashes.update(map(codes.hashed, hello.tokens))
        return await self._hall.open(table_id)

    async def _converse(self, socket: WebSocket, table: Table, caller: Caller) -> None:
        connection = Connection(socket, table, caller)
        writer = asyncio.create_task(connection.write())
        table.presence.arrive(connection)
        try:
            table.announce(News())
            while not connection.dropped:
                connection.post(await self._answer(await _receive(socket), Call(self._hall, table, caller)))
                await asyncio.sleep(0)  # A flood of cheap messages must not starve the other tables.
        finally:
            writer.cancel()
            table.presence.leave(connection, table.room.seats)
            table.announce()

    async def _answer(self, data: bytes, call: Call) -> ServerMessage:
        try:
            self._hall.allowances.requests.spend(call.caller.address)
            match parsed(data, _MESSAGE, self._hall.limits):
                case Ping():
                    return {"type": "pong"}
                case Send(key=key, command=command):
                    return {"type": "done", "key": key, "answer": await obey(call, key, command)}
                case _:
                    raise Refuse("bad_request", "A connection says hello only once.")
        except Refuse as refuse:
            return _refused(key_in(data), refuse)


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: bytes = message.get("bytes") or (message.get("text") or "").encode()
    return data
