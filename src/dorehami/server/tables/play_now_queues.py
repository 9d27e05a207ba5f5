"""Seats someone who asks to play now: at the table that is waiting for their game, or else at a new one."""

import asyncio
import secrets
from functools import partial

from dorehami.server.clock import now
from dorehami.server.tables.open_tables import OpenTables
from dorehami.table import play_now
from dorehami.table.presence import Caller
from dorehami.table.protocol.commands import Join, PlayNow
from dorehami.table.protocol.refusals import Refuse

# An attempt fails only when its table has filled or started, so a burst of people needs a few each.
_MOST_ATTEMPTS = 50


class PlayNowQueues:
    def __init__(self, tables: OpenTables) -> None:
        self._tables = tables
        # Between nodes the store settles who makes the table. Within one, nobody need try in vain.
        self._making = asyncio.Lock()

    async def seat(self, wanted: PlayNow, caller: Caller, address: str) -> str:
        """Gives the table's id."""
        tables = self._tables
        join = Join(type="join", name=wanted["name"], mark=wanted.get("mark"), token=wanted["token"])
        for _ in range(_MOST_ATTEMPTS):
            table_id, made = await self._find_or_make(wanted, address)
            try:
                if not made:
                    hosted = await tables.open(table_id, address)
                    await hosted.run(partial(hosted.table.obey, caller, secrets.token_hex(8), join), address)
                return table_id
            except Refuse as refuse:
                if refuse.code == "damaged":
                    await tables.store.ask(tables.store.database.drop_code, table_id)
                elif refuse.code not in ("started", "no_table"):
                    raise
        raise Refuse("too_fast", details={"retry_after": 1})

    async def _find_or_make(self, wanted: PlayNow, address: str) -> tuple[str, bool]:
        tables, store, queue = self._tables, self._tables.store, play_now.queue_of(wanted["edition"])
        async with self._making:
            if table_id := await store.ask(store.database.find, queue):
                return table_id, False
            draft = play_now.new_table(wanted, tables.limits.play_now_seconds, tables.settings.random, now())
            try:
                return (await tables.create(draft, address)).id, True
            except Refuse:
                if table_id := await store.ask(store.database.find, queue):  # Another node has made it first.
                    return table_id, False
                raise
