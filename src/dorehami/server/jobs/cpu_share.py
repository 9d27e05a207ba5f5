"""Keeps one address from taking the processor while others want it.

All that is done for an address is timed. An address that has had more than its share waits before its next
request or job begins. Nothing is refused, and an address that has the server to itself has all of it.
"""

import asyncio
import math
import time
import types
from collections.abc import AsyncIterator, Awaitable, Generator
from contextlib import asynccontextmanager, nullcontext
from typing import Any, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

_SHARE = 1 / 3
# After a rest, an address may use this much at once.
_BURST_SECONDS = 0.03
# A live channel pings more often than this, so an address that is only watching still counts.
_SHARED_FOR_SECONDS = 60


class AddressLocks:
    """A lock for each address, which lasts for as long as someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def of(self, address: str) -> asyncio.Lock:
        return self._locks.setdefault(address, asyncio.Lock())


class CpuShare:
    def __init__(self) -> None:
        self._waits_until: dict[str, float] = {}
        self._waiting = AddressLocks()
        self._working = AddressLocks()
        self._latest_address: str | None = None
        self._shared_until = -math.inf

    def note_request(self, address: str) -> None:
        if self._latest_address not in (None, address):
            self._shared_until = time.monotonic() + _SHARED_FOR_SECONDS
        self._latest_address = address

    def is_shared(self) -> bool:
        return time.monotonic() < self._shared_until

    def charge(self, address: str, seconds: float) -> None:
        if self.is_shared():
            rested = max(
                self._waits_until.get(address, -math.inf), time.monotonic() - _BURST_SECONDS / _SHARE
            )
            self._waits_until[address] = rested + seconds / _SHARE

    def hold_back(self, address: str, seconds: float) -> None:
        """Makes an address wait for another reason, whether or not the server is shared."""
        if seconds > self.wait_seconds(address):
            self._waits_until[address] = time.monotonic() + seconds

    def wait_seconds(self, address: str) -> float:
        return max(0, self._waits_until[address] - time.monotonic()) if address in self._waits_until else 0

    async def wait(self, address: str) -> None:
        """Those who wait go on one at a time, so that each is charged before the next begins."""
        if self.wait_seconds(address):
            async with self._waiting.of(address):
                while seconds := self.wait_seconds(address):
                    await asyncio.sleep(seconds)

    @asynccontextmanager
    async def job_turn(self, address: str) -> AsyncIterator[None]:
        """While the server is shared, an address has one job running at a time, of whatever kind."""
        async with self._working.of(address) if self.is_shared() else nullcontext():
            await self.wait(address)
            yield

    @types.coroutine
    def timed(self, address: str, work: Awaitable[T]) -> Generator[Any, None, T]:
        """Awaits the work, and charges the address for each stretch that it runs on the event loop."""
        steps, error = work.__await__(), None
        while True:
            # Reading this clock is a system call, which is saved while nobody could be kept waiting.
            began = time.thread_time() if self.is_shared() else None
            try:
                awaited = steps.throw(error) if error else steps.send(None)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                if began is not None:
                    self.charge(address, time.thread_time() - began)
            try:
                error = None
                yield awaited
            except BaseException as thrown:  # A cancellation must reach the work itself.
                error = thrown

    def stop_sharing(self) -> None:
        """A server that is stopping makes nobody wait."""
        self._waits_until, self._latest_address, self._shared_until = {}, None, -math.inf

    def forget_unused(self) -> None:
        rested = time.monotonic() - _BURST_SECONDS / _SHARE
        self._waits_until = {address: at for address, at in self._waits_until.items() if at > rested}
