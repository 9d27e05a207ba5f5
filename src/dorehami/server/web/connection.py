"""One open live channel: what it has been told, and what is still to be sent."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from dorehami.server import metrics, telling
from dorehami.server.presence import Caller, News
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


class Connection:
    """A watcher with a bounded outbox. One that falls behind is dropped, and connects again."""

    def __init__(self, socket: WebSocket, table: Table, caller: Caller) -> None:
        self.caller = caller
        self._socket = socket
        self._table = table
        self._outbox: deque[str] = deque()
        self._unsent = 0
        self._posted = asyncio.Event()
        self._deadline = asyncio.timeout(None)
        self._dropped = self._receiving = False
        # What it was last told.
        self._edition: str | None = None
        self._seats: list[int] = []
        self._own = ""

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        table, writer = self._table, asyncio.create_task(self._write())
        table.presence.arrive(self)
        try:
            table.announce(News())
            with suppress(TimeoutError):
                async with self._deadline:
                    yield
        finally:
            self._dropped = True
            writer.cancel()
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
        self.post(f"{news.moved}}}" if own == self._own else f'{news.moved},"own":{own}}}')
        self._own = own

    def _tell_all(self, news: News) -> None:
        edition = self._table.room.settings.edition
        state = telling.state(self._table, self.caller, news, news.first or edition != self._edition)
        self._edition, self._seats, self._own = edition, state["seats"], ""
        self.post(text_of(state))

    def post(self, text: str) -> None:
        if self._dropped:
            return
        if self._unsent > _OUTBOX_LETTERS:
            metrics.DROPPED.inc()
            return self.drop()
        self._unsent += len(text)
        self._outbox.append(text)
        self._posted.set()

    async def _write(self) -> None:
        with suppress(*GONE):
            while await self._posted.wait():
                while self._outbox:
                    text = self._outbox.popleft()
                    self._unsent -= len(text)
                    await self._socket.send({"type": "websocket.send", "text": text})
                self._posted.clear()
