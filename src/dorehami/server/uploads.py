"""Editions that people upload. One is known by the hash of what it holds, never by a path."""

import asyncio
import json
import re

from dorehami import editions
from dorehami.server import codes
from dorehami.server.errors import Refuse
from dorehami.server.schema.messages import Fault
from dorehami.server.store.store import Store

_ID = re.compile("upload-[0-9a-f]{32}")
_MOST_FAULTS = 100


def id_of(edition: editions.Edition) -> str:
    return f"upload-{codes.hashed(json.dumps(edition))[:32]}"


async def keep(store: Store, content: bytes, file_name: str) -> tuple[str, editions.Edition]:
    try:
        edition = await asyncio.to_thread(editions.from_bytes, content, file_name)
    except editions.EditionError as error:
        faults: list[Fault] = [
            {"place": fault.place, "key": fault.key, "message": fault.message} for fault in error.faults
        ]
        raise Refuse("bad_edition", str(error), {"faults": faults[:_MOST_FAULTS]}) from None
    await store.ask(store.database.keep_upload, id_of(edition), json.dumps(edition))
    return id_of(edition), edition


async def edition_named(store: Store, name: str) -> editions.Edition:
    """A built-in or an uploaded one. A client must not make the server read a file."""
    if name in editions.BUILT_IN:
        return editions.load(name)
    stored = await store.ask(store.database.upload, name) if _ID.fullmatch(name) else None
    if stored is None:
        raise Refuse(
            "unknown_edition", f"Unknown edition {name!r}: choose from {', '.join(editions.BUILT_IN)}."
        )
    edition: editions.Edition = json.loads(stored)
    return edition
