"""Chat lines and reactions."""

from dorehami.table import names, strangers
from dorehami.table.commands.call import Call
from dorehami.table.host import Spend, Steps
from dorehami.table.protocol.commands import React, Say
from dorehami.table.protocol.messages import ChatLine
from dorehami.table.protocol.refusals import Refuse


def say(call: Call, command: Say | React) -> Steps[None]:
    if strangers.is_removed(call.table, call.caller):
        raise Refuse("removed")
    earlier, token_hash = call.table.stored.chat, None
    line: ChatLine = {
        "id": earlier[-1]["id"] + 1 if earlier else 1,
        "name": None,
        "mark": None,
        "at": call.table.now.unix,
    }
    if command["type"] == "say":
        line["text"] = names.plain_text(command["text"], "text")
    else:
        line["reaction"] = command["reaction"]
    if (index := command.get("seat")) is not None:
        call.must_own(index)
        seat = call.table.room.seats[index]
        line["name"], line["mark"], token_hash = seat.name, seat.mark, seat.token_hash
    if call.table.settings.open_tables:
        # A player who leaves `seat` out is still the same sender, and so stays muted.
        room = call.table.room
        held = room.seats_of({token_hash} if token_hash else call.caller.token_hashes)
        own = strangers.sender_of(room.seats[held[0]]) if held else None
        line["sender"] = own or call.caller.spectator
    yield Spend("chat", token_hash)
    call.draft.change["chat"] = [line]
