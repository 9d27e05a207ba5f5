"""Keeping company: chat, a pause, and playing again."""

import time

from dorehami.server.commands.call import Call
from dorehami.server.draft import Draft
from dorehami.server.errors import Refuse
from dorehami.server.room import Room, Seat
from dorehami.server.schema import commands as wire
from dorehami.server.schema.messages import Answer, ChatLine


def chat(call: Call, command: wire.Say | wire.React) -> None:
    earlier = call.table.saved.chat
    line: ChatLine = {
        "id": earlier[-1]["id"] + 1 if earlier else 1,
        "name": None,
        "mark": None,
        "at": time.time(),
    }
    speaker: str | None = call.caller.address
    if command.seat is not None:
        call.must_own(command.seat)
        seat = call.table.room.seats[command.seat]
        line["name"], line["mark"], speaker = seat.name, seat.mark, seat.token_hash
    call.hall.allowances.chat.spend(speaker)
    if isinstance(command, wire.Say):
        line["text"] = command.text
    else:
        line["reaction"] = command.reaction
    call.draft.change["chat"] = [line]


def pause(call: Call, command: wire.AboutTable) -> None:
    """Any player may resume, so that one who pauses and leaves holds nobody up."""
    call.seats()
    call.must_be_playing()
    call.room.paused = command.type == "pause"


async def rematch(call: Call) -> Answer:
    """The same tokens open the new table, so the other devices need only its id."""
    asker = call.seats()[0]
    room = call.room
    if call.table.phase != "over":
        raise Refuse("not_over")
    if room.rematch is None or not await _exists(call, room.rematch):
        seats = [Seat(name=s.name, mark=s.mark, bot=s.bot, token_hash=s.token_hash) for s in room.seats]
        again = Draft.first(Room(settings=room.settings, seats=seats, host=asker), call.draft.edition)
        room.rematch = (await call.hall.create(again, call.caller.address)).id
        await call.table.commit(call.draft)
    return {"table": room.rematch}


async def _exists(call: Call, table_id: str) -> bool:
    try:
        await call.hall.open(table_id)
    except Refuse as refuse:
        if refuse.refusal["code"] == "store_failed":
            raise
        return False
    return True
