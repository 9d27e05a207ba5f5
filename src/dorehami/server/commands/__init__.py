"""Obeys a command, whether it came over HTTP or on the live channel."""

from collections.abc import Callable
from typing import Any

from dorehami.server import codes
from dorehami.server.commands import company, lobby, moves, seats
from dorehami.server.commands.call import Call
from dorehami.server.schema import commands as wire
from dorehami.server.schema.messages import Answer

_OBEYED_KEPT = 64

# These only change the draft, and have nothing to answer.
_CHANGES: dict[str, Callable[[Call, Any], None]] = {
    "join": lobby.join,
    "salt": lobby.salt,
    "add_bot": lobby.add_bot,
    "edit_seat": lobby.edit_seat,
    "remove": lobby.remove,
    "configure": lobby.configure,
    "start": lobby.start,
    "make_host": seats.make_host,
    "claim": seats.claim,
    "vote": seats.vote,
    "step_away": seats.step_away,
    "come_back": seats.come_back,
    "undo": moves.undo,
    "time": moves.call_time,
    "extend": moves.extend,
    "finish": moves.finish,
    "pause": company.pause,
    "resume": company.pause,
    "say": company.chat,
    "react": company.chat,
}


async def obey(call: Call, key: str, command: wire.Command) -> Answer:
    """One at a time for each table, so two commands of one instant get a definite order."""
    async with call.table.lock:
        match command:
            case wire.Act():
                return await moves.act(call, key, command.seat, command)
            case wire.Check():
                return moves.check(call, command)
            case wire.Advise():
                return await moves.advise(call, command)
            case wire.AboutTable(type="rematch"):
                return await company.rematch(call)
            case wire.AboutSeat(type="move_seat"):
                return await seats.move_seat(call, command.seat)
        digest = codes.hashed(key + command.model_dump_json())[:16]
        if digest not in call.table.room.obeyed:
            _CHANGES[command.type](call, command)
            call.room.obeyed = [*call.room.obeyed, digest][-_OBEYED_KEPT:]
            await call.table.commit(call.draft)
        return {}
