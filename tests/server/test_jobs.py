"""Slow work is shared fairly between addresses."""

import asyncio
import threading
import time
from functools import partial

import pytest

from dorehami.server.jobs.cpu_share import CpuShare
from dorehami.server.jobs.queues import JobQueue
from dorehami.table.protocol.refusals import Refuse


def test_addresses_take_turns_and_each_has_only_so_many_places():
    async def fill():
        queue, begin, done = (
            JobQueue("test", CpuShare(), most_for_an_address=4, threads=1),
            threading.Event(),
            [],
        )

        def job(name):
            begin.wait(60), done.append(name)

        names = ["a1", "a2", "a3", "a4", "b1", "b2"]
        jobs = [asyncio.create_task(queue.run(name[0], partial(job, name))) for name in names]
        await asyncio.sleep(0)
        with pytest.raises(Refuse, match="Too much is waiting"):
            await queue.run("a", list)
        begin.set()
        await asyncio.gather(*jobs)
        assert await queue.run("a", list) == []
        return done

    assert asyncio.run(fill()) == ["a1", "b1", "a2", "b2", "a3", "a4"]


def test_an_address_waits_for_the_processor_only_while_another_is_there():
    cpu = CpuShare()
    cpu.note_request("a"), cpu.charge("a", 1000)
    assert cpu.wait_seconds("a") == 0
    cpu.note_request("b"), cpu.charge("a", 1000), cpu.charge("b", 0.02)
    assert cpu.wait_seconds("a") > 2000 and cpu.wait_seconds("b") == 0


def test_work_on_the_loop_and_on_a_thread_is_charged_and_can_be_cancelled():
    def spin():
        until = time.thread_time() + 0.01
        while time.thread_time() < until:
            pass

    async def work():
        try:
            spin(), await asyncio.sleep(60)
        finally:
            spin()

    async def run():
        async def timed():
            await cpu.timed("loop", work())

        task = asyncio.create_task(timed())
        await JobQueue("test", cpu).run("thread", spin)
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled()

    cpu, charged = CpuShare(), {"loop": [], "thread": []}
    cpu.note_request("loop"), cpu.note_request("thread")
    cpu.charge = lambda address, seconds: charged[address].append(seconds)
    asyncio.run(run())
    assert [[seconds >= 0.01 for seconds in each] for each in charged.values()] == [[True, True], [True]]
