"""Sends every connection's messages from one task, which is much cheaper than waking a task for each."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable


class Outbox:
    """Each task first starts a spare, which takes the queue over if a full socket holds this one up."""

    def __init__(self) -> None:
        self._queue: deque[Callable[[], Awaitable[None]]] = deque()
        self._tasks: set[asyncio.Task[None]] = set()
        self._has_spare = False

    def add(self, send: Callable[[], Awaitable[None]]) -> None:
        self._queue.append(send)
        self._start_spare()

    def _start_spare(self) -> None:
        if self._queue and not self._has_spare:
            self._has_spare = True
            task = asyncio.create_task(self._send_all())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _send_all(self) -> None:
        self._has_spare = False
        self._start_spare()
        while self._queue:
            await self._queue.popleft()()
