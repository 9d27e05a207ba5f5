"""Editions that people upload."""

import json
import re
from functools import lru_cache

from dorehami import editions
from dorehami.server.jobs.queues import JobQueue
from dorehami.server.limits import Allowance
from dorehami.server.storage.store import Store
from dorehami.table import codes
from dorehami.table.protocol.messages import Uploaded
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.uploads import check_for_a_game, read_upload


class Uploads:
    def __init__(self, store: Store, queue: JobQueue, stored: Allowance) -> None:
        self._store = store
        self._queue = queue
        self._stored = stored

    async def keep(self, content: bytes, file_name: str, address: str) -> Uploaded:
        uploaded = await self._queue.run(address, lambda: read_upload(content, file_name))
        text = json.dumps(uploaded["edition"])
        self._stored.charge(address, len(text))
        await self._store.ask(self._store.database.keep_upload, uploaded["id"], text)
        return uploaded

    async def edition_named(self, name: str) -> editions.Edition:
        """Finds a built-in or an uploaded edition. A client must not make the server read a file."""
        if name in editions.BUILT_IN:
            return editions.load(name)
        is_upload = re.fullmatch(codes.UPLOAD_PATTERN, name)
        text = await self._store.ask(self._store.database.upload, name) if is_upload else None
        if text is None:
            raise Refuse(
                "unknown_edition", f"Unknown edition {name!r}: choose from {', '.join(editions.BUILT_IN)}."
            )
        try:
            return _parsed(name, text)
        except (ValueError, TypeError):
            raise Refuse("unknown_edition", f"The upload {name} is damaged: upload its file again.") from None

    async def edition_for_a_game(self, name: str, address: str) -> editions.Edition:
        """An earlier release may have taken an upload that is past the bounds for a new game."""
        edition = await self.edition_named(name)
        if name not in editions.BUILT_IN:
            await self._queue.run(address, lambda: check_for_a_game(edition))
        return edition


@lru_cache(maxsize=128)
def _parsed(upload_id: str, text: str) -> editions.Edition:
    """The tables that use an upload share one copy of it."""
    edition: editions.Edition = json.loads(text)
    if codes.upload_id(edition) != upload_id:
        raise ValueError("the text does not match its hash")
    return edition
