"""Plays a device's tables back from its storage: to open them, or to look back on them."""

import json
import math
from typing import Any

from dorehami.browser.storage import Storage
from dorehami.table.moments import Moments
from dorehami.table.protocol.messages import LogEntry
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.stored import RECENT_ENTRIES, StoredTable


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # The last game stays rewound, since whoever asks for one moment soon asks for the next.
        self._rewound: tuple[str, Moments] | None = None

    async def open(self, table_id: str) -> StoredTable:
        return (await self._replay(table_id, RECENT_ENTRIES))[0]

    async def log(self, table_id: str) -> list[LogEntry]:
        return (await self._replay(table_id, math.inf))[1]

    async def record(self, table_id: str) -> dict[str, Any]:
        """The record comes from the storage, because a table in memory keeps no history."""
        stored, _ = await self._replay(table_id, 0)
        stored.room.must_have_board()
        if stored.play is None:
            raise Refuse("not_started")
        return stored.play.game.record()

    async def moments(self, table_id: str, last_hash: str) -> Moments:
        if self._rewound is None or self._rewound[0] != last_hash:
            self._rewound = last_hash, Moments(await self.record(table_id))
        return self._rewound[1]

    async def _replay(self, table_id: str, logged: float) -> tuple[StoredTable, list[LogEntry]]:
        rows, stored = await self._storage.changes(table_id), StoredTable()
        if not rows:
            raise Refuse("not_on_device")
        try:
            return stored, stored.replay(list(map(json.loads, rows)), logged)
        except Exception as error:  # Damage can take any form, and must stay with this one table.
            raise Refuse("device_damaged", f"Revision {stored.number + 1}: {error!r}") from None
