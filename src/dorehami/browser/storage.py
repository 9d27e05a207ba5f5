"""The device's IndexedDB, as the worker's JavaScript offers it."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from dorehami.table.protocol.refusals import Refuse
from dorehami.table.stored import Revision

# It takes a method of `web/src/transport/device/store.ts` and its arguments, and gives a `Result`, in JSON.
Bridge = Callable[[str, str], Awaitable[str]]


class Storage:
    """Each method raises `Refuse` if the browser refuses it, and has then changed nothing."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    async def take(self, table_id: str) -> int:
        """Makes this tab the only one that may write to the table, and counts its revisions."""
        count: int = await self._ask("take", table_id)
        return count

    async def changes(self, table_id: str) -> list[str]:
        rows: list[str] = await self._ask("changes", table_id)
        return rows

    async def append(self, table_id: str, revision: Revision) -> None:
        trimmed = revision.trimmed and (revision.trimmed[0], json.dumps(revision.trimmed[1]))
        await self._ask("append", table_id, revision.number, json.dumps(revision.change), trimmed)

    async def review(self, table_id: str) -> Any:
        return await self._ask("review", table_id)

    async def keep_review(self, table_id: str, review: object) -> None:
        await self._ask("keepReview", table_id, review)

    async def _ask(self, method: str, *arguments: object) -> Any:
        result = json.loads(await self._bridge(method, json.dumps(arguments)))
        if not result["ok"]:
            raise Refuse(result["code"], result["message"])
        return result.get("value")
