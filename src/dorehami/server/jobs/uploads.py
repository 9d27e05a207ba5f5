"""Editions that people upload."""

import json
import re

from dorehami import editions
from dorehami.server.jobs.queues import JobQueue
from dorehami.server.storage.store import Store
from dorehami.table import codes
from dorehami.table.protocol.messages import Fault
from dorehami.table.protocol.refusals import Refuse

_MOST_FAULTS = 100


class Uploads:
    def __init__(self, store: Store, queue: JobQueue) -> None:
        self._store = store
        self._queue = queue

    async def keep(self, content: bytes, file_name: str, address: str) -> tuple[str, editions.Edition]:
        try:
            edition = await self._queue.run(address, lambda: editions.from_bytes(content, file_name))
        except editions.EditionError as error:
            faults: list[Fault] = [
                {"place": fault.place, "key": fault.key, "message": fault.message} for fault in error.faults
            ]
            raise Refuse("bad_edition", str(error), {"faults": faults[:_MOST_FAULTS]}) from None
        upload_id = codes.upload_id(edition)
        await self._store.ask(self._store.database.keep_upload, upload_id, json.dumps(edition))
        return upload_id, edition

    async def edition_named(self, name: str) -> editions.Edition:
        """Finds a built-in or an uploaded edition. A client must not make the server read a file."""
        if name in editions.BUILT_IN:
            return editions.load(name)
        is_upload = re.fullmatch(codes.UPLOAD_PATTERN, name)
        stored = await self._store.ask(self._store.database.upload, name) if is_upload else None
        if stored is None:
            raise Refuse(
                "unknown_edition", f"Unknown edition {name!r}: choose from {', '.join(editions.BUILT_IN)}."
            )
        edition: editions.Edition = json.loads(stored)
        return edition
