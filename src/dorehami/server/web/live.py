"""The live channel: one WebSocket for each open page."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

from pydantic import TypeAdapter
from starlette.websockets import WebSocket

from dorehami.server import codes, metrics
from dorehami.server.commands import obey
from dorehami.server.commands.call import Call
from dorehami.server.errors import Refuse
from dorehami.server.hall import Hall
from dorehami.server.presence import Caller
from dorehami.server.schema.commands import ClientMessage, Hello, Ping, Send
from dorehami.server.schema.messages import ServerMessage
from dorehami.server.table import Table
from dorehami.server.web.connection import GONE, Connection, Postmen, receive, text_of
from dorehami.server.web.reading import key_in, parsed
from dorehami.server.web.site import Site, address_of

logger = logging.getLogger("dorehami")

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_HELLO_SECONDS = 10
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013


def _refused(key: str | None, refuse: Refuse) -> ServerMessage:
    metrics.REFUSALS.labels(refuse.refusal["code"]).inc()
    return {"type": "refused", "key": key, "refusal": refuse.refusal}


class LiveChannel:
    def __init__(self, hall: Hall, site: Site) -> None:
        self._hall = hall
        self._site = site
        self._postmen = Postmen()
        self._open: Counter[str] = Counter()
        metrics.CONNECTIONS.set_function(self._open.total)

    async def serve(self, socket: WebSocket, table_id: str) -> None:
        if not self._site.allows_origin(socket):
            return await socket.close(_POLICY_VIOLATION)
        caller = Caller(address_of(socket), self._site.base_url(socket))
        self._open[caller.address] += 1
        try:
            with suppress(*GONE):
                await socket.accept()
                try:
                    table = await self._greet(socket, table_id, caller)
                except Refuse as refuse:
                    await socket.send_text(text_of(_refused(None, refuse)))
                    return await socket.close(_POLICY_VIOLATION)
                await self._converse(socket, table, caller)
        finally:
            self._open[caller.address] -= 1
            if not self._open[caller.address]:
                del self._open[caller.address]

    async def _greet(self, socket: WebSocket, table_id: str, caller: Caller) -> Table:
        self._hall.allowances.requests.spend(caller.address)
        if self._open[caller.address] > self._hall.limits.connections:
            raise Refuse("too_many_connections", details={"retry_after": _HELLO_SECONDS})
        hello = None
        with suppress(TimeoutError):
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = parsed(await receive(socket), _MESSAGE, self._hall.limits)
        if not isinstance(hello, Hello):
            raise Refuse("bad_request", "The first message must be a hello.")
        caller.token_hashes.update(map(codes.hashed, hello.tokens))
        return await self._hall.open(table_id)

    async def _converse(self, socket: WebSocket, table: Table, caller: Caller) -> None:
        connection = Connection(socket, table, caller, self._postmen)
        async with connection.open():
            while (data := await connection.receive()) is not None:
                answer = await self._answer(data, Call(self._hall, table, caller))
                connection.answer(answer)
                if answer["type"] != "done" or "seq" not in answer["answer"]:
                    await asyncio.sleep(0)  # A flood of cheap messages must not starve the other tables.
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await socket.close(_TRY_AGAIN_LATER)

    async def _answer(self, data: bytes, call: Call) -> ServerMessage:
        try:
            self._hall.allowances.requests.spend(call.caller.address)
            match parsed(data, _MESSAGE, self._hall.limits):
                case Ping():
                    return {"type": "pong"}
                case Send(key=key, command=command):
                    return {"type": "done", "key": key, "answer": await obey(call, key, command)}
                case _:
                    raise Refuse("bad_request", "A connection says hello only once.")
        except Refuse as refuse:
            return _refused(key_in(data), refuse)
        except Exception:  # Left unanswered, the client would send it again for ever.
            logger.exception("A command to table %s failed", call.table.id)
            return _refused(key_in(data), Refuse("internal"))
