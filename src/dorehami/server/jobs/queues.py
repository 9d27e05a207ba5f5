"""A queue and threads for each kind of slow work, so that one kind never waits for another."""

import asyncio
import math
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from dorehami.server.jobs.cpu_share import AddressLocks, CpuShare
from dorehami.table.protocol.refusals import Refuse

T = TypeVar("T")

# A queue as a whole has the places of this many addresses.
_ADDRESSES_IN_A_FULL_QUEUE = 20
# The event loop waits this long for a busy thread, each time that it has used a socket or the database.
_THREAD_SWITCH_SECONDS = 0.001


class JobQueue:
    """An address has one job at the threads at a time, so addresses take turns and none fills them."""

    def __init__(self, name: str, cpu: CpuShare, most_for_an_address: float = 48, threads: int = 2) -> None:
        self.turns = AddressLocks()
        self._cpu = cpu
        self._most = most_for_an_address
        self._places: Counter[str] = Counter()
        self._threads = ThreadPoolExecutor(threads, name)

    async def run(self, address: str, job: Callable[[], T]) -> T:
        with self.place(address):
            async with self.turns.of(address):
                return await self.run_in_turn(address, job)

    @contextmanager
    def place(self, address: str) -> Iterator[None]:
        """Holds a place in the queue, or refuses. Work in several steps keeps its place between them."""
        if (
            self._places[address] >= self._most
            or self._places.total() >= self._most * _ADDRESSES_IN_A_FULL_QUEUE
        ):
            raise Refuse("too_fast", "Too much is waiting to be done.", {"retry_after": 2})
        self._places[address] += 1
        try:
            yield
        finally:
            self._places[address] -= 1
            if not self._places[address]:
                del self._places[address]

    async def run_in_turn(self, address: str, job: Callable[[], T]) -> T:
        """The caller must hold the address's lock in `turns`."""
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            began = time.thread_time()
            try:
                return job()
            finally:
                seconds = time.thread_time() - began

        async with self._cpu.job_turn(address):
            try:
                return await asyncio.wrap_future(self._threads.submit(timed))
            finally:
                self._cpu.charge(address, seconds)


class Jobs:
    def __init__(self) -> None:
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        self.cpu = CpuShare()
        # A table has at most one of each of these three waiting, so the limit on tables bounds them.
        self.bots = JobQueue("bots", self.cpu, math.inf)
        self.bots_alone = JobQueue("bots alone", self.cpu, math.inf, threads=1)
        self.opening = JobQueue("opening", self.cpu, math.inf)
        self.advice = JobQueue("advice", self.cpu)
        self.history = JobQueue("history", self.cpu)
        self.boards = JobQueue("boards", self.cpu)
