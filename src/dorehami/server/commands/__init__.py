"""Obeys a command, whether it came over HTTP or on the live channel."""

from collections.abc import Callable
from typing import Any

from dorehami.server import codes
from dorehami.server.commands import company, lobby, moves, seats
from dorehami.server.commands.call import Call
from dorehami.server.schema import commands as wire
from dorehami.server.schema.messages import Answer

# These only change the draft, and have nothing to answer.
_CHANGES: dict[str, Callable[[Call, Any], None]] = {
    "join": lobby.join,
    "salt": lobby.salt,
    "add_bot": lobby.add_bot,
    "edit_seat": lobby.edit_seat,
    "remove": lobby.remove,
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
    if isinstance(command, wire.Act):
        return await moves.act(call, key, command.seat, command)
    if not isinstance(command, wire.Check | wire.Advise):
        call.hall.allowances.changes.spend((call.table.id, call.caller.address))
    return await call.attempt(lambda: _obey(call, key, command))


async def _obey(call: Call, key: str, command: wire.Command) -> Answer:
    match command:
        case wire.Check():
            return moves.check(call, command)
        case wire.Advise():
            return await moves.advise(call, command)
        case wire.AboutTable(type="rematch"):
            return await company.rematch(call)
        case wire.AboutSeat(type="move_seat"):
            return await seats.move_seat(call, command.seat)
    digests = _digests(call, key, command)
    if not any(digest in call.table.saved.obeyed for digest in digests):
        if isinstance(command, wire.Configure):
            await lobby.configure(call, command)
        else:
            _CHANGES[command.type](call, command)
        call.draft.change["obeyed"] = digests[0]
        await call.table.commit(call.draft)
    return {}


def _digests(call: Call, key: str, command: wire.Command) -> list[str]:
    """Each names this command under this key from this sender, who may hold more tokens next time."""
    senders = sorted(call.caller.token_hashes)
    if not senders or isinstance(command, wire.Join | wire.Claim):
        senders = [""]
    return [codes.hashed(f"{sender}{key}{command.model_dump_json()}")[:16] for sender in senders]
