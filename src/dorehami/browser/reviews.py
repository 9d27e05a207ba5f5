"""Reviews finished games a slice at a time, so that the worker's one thread goes on answering."""

import time
from collections.abc import Generator
from contextlib import suppress

from dorehami.browser.history import History
from dorehami.browser.storage import Storage
from dorehami.lab.review import METHOD, review_in_steps
from dorehami.lab.review.shapes import Review
from dorehami.table.protocol.messages import Reviewing
from dorehami.table.protocol.refusals import Refuse

_SLICE_SECONDS = 0.5


class Reviews:
    """A review goes on only while it is asked for, so one that nobody waits for costs no battery."""

    def __init__(self, storage: Storage, history: History) -> None:
        self._storage = storage
        self._history = history
        self._begun: dict[str, Generator[tuple[int, int], None, Review]] = {}

    async def kept(self, table_id: str, last_hash: str) -> Review | None:
        kept = await self._storage.review(table_id)
        holds = kept and kept["hash"] == last_hash and kept["review"].get("method") == METHOD
        return kept["review"] if holds else None

    async def ask(self, table_id: str, last_hash: str) -> Reviewing:
        if review := await self.kept(table_id, last_hash):
            return {"review": review, "progress": 1, "ahead": 0}
        if last_hash not in self._begun:
            self._begun[last_hash] = review_in_steps(await self._history.record(table_id))
        steps, until = self._begun.pop(last_hash), time.monotonic() + _SLICE_SECONDS
        try:
            done, total = next(steps)
            while time.monotonic() < until:
                done, total = next(steps)
        except StopIteration as finished:
            with suppress(Refuse):  # On a full device the review is only worked out again next time.
                await self._storage.keep_review(table_id, {"hash": last_hash, "review": finished.value})
            return {"review": finished.value, "progress": 1, "ahead": 0}
        self._begun[last_hash] = steps
        return {"review": None, "progress": done / total, "ahead": 0}
