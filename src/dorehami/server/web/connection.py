"""One open live channel: what it has been told, and what is still to be sent."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from dorehami.server import metrics, telling
from dorehami.server.presence import Caller, News
from dorehami.server.schema.messages import ServerMessage
from dorehami.server.table import Table

# How Starlette and uvicorn say that the other end has gone.
GONE = (WebSocketDisconnect, RuntimeError, OSError)
_OUTBOX_LETTERS = 512 * 1024


def text_of(message: object) -> str:
    return to_json(message).decode()


async def receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: bytes = message.get("bytes") or (message.get("text") or "").encode()
    return data


class Postmen:
    """Empties every outbox from one task, which is much cheaper than waking a task for each.

    Each postman first sends for another, who takes over the round if a full socket holds this one up.
    """

    def __init__(self) -> None:
        self._round: deque[Connection] = deque()
        self._tasks: set[asyncio.Task[None]] = set()
        self._sent_for = False

    def call_at(self, connection: "Connection") -> None:
        self._round.append(connection)
        self._send_for_one()

    def _send_for_one(self) -> None:
        if self._round and not self._sent_for:
            self._sent_for = True
            task = asyncio.create_task(self._deliver())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _deliver(self) -> None:
        self._sent_for = False
        self._send_for_one()
        while self._round:
            await self._round.popleft().flush()


class Connection:
    """A watcher with a bounded outbox. One that falls behind is dropped, and connects again."""

    def __init__(self, socket: WebSocket, table: Table, caller: Caller, postmen: Postmen) -> None:
        self.caller = caller
        self._postmen = postmen
        self._socket = socket
        self._table = table
        self._outbox: list[str] = []
        self._unsent = 0
        self._deadline = asyncio.timeout(None)
        self._dropped = self._receiving = self._called = False
        # What it was last told.
        self._edition: str | None = None
        self._seats: list[int] = []
        self._own = self._moved = ""

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        table = self._table
        table.presence.arrive(self)
        try:
            table.announce(News())
            with suppress(TimeoutError):
                async with self._deadline:
                    yield
        finally:
            self._dropped = True
            self._outbox.clear()
            table.presence.leave(self)
            table.announce()

    async def receive(self) -> bytes | None:
        """None once it is dropped."""
        if self._dropped:
            return None
        self._receiving = True
        try:
            data = await receive(self._socket)
        finally:
            self._receiving = False
        return None if self._dropped else data

    def drop(self) -> None:
        """Cuts short a wait for the next message, but never a command in hand."""
        if self._receiving and not self._dropped:
            self._deadline.reschedule(0)
        self._dropped = True
        self._outbox.clear()

    def tell(self, news: News) -> None:
        play = self._table.saved.play
        if self._dropped:
            return
        if news.moved is None or play is None:
            return self._tell_all(news if self._edition else News(first=True))
        own = text_of([play.own_view(seat) for seat in self._seats]) if self._seats else self._own
        self._moved = f"{news.moved}}}" if own == self._own else f'{news.moved},"own":{own}}}'
        self._own = own
        self._post(self._moved)

    def _tell_all(self, news: News) -> None:
        edition = self._table.room.settings.edition
        state = telling.state(self._table, self.caller, news, news.first or edition != self._edition)
        self._edition, self._seats, self._own = edition, state["seats"], ""
        self._post(text_of(state))

    def answer(self, message: ServerMessage) -> None:
        """A move's answer rides on the news of it, if that has not left yet."""
        text = text_of(message)
        if message["type"] == "done" and self._outbox and self._outbox[-1] is self._moved:
            moved = self._outbox.pop()
            self._unsent -= len(moved)
            text = f'{moved[:-1]},"done":{text}}}'
        self._post(text)

    def _post(self, text: str) -> None:
        if self._dropped:
            return
        if self._unsent > _OUTBOX_LETTERS:
            metrics.DROPPED.inc()
            return self.drop()
        self._unsent += len(text)
        self._outbox.append(text)
        if not self._called:
            self._called = True
            self._postmen.call_at(self)

    async def flush(self) -> None:
        try:
            while self._outbox:
                text = self._outbox.pop(0)
                self._unsent -= len(text)
                await self._socket.send({"type": "websocket.send", "text": text})
        except GONE:
            self.drop()
        self._called = False
