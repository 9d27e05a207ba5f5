"""Chat lines and reactions."""

from dorehami.table import names
from dorehami.table.commands.call import Call
from dorehami.table.host import Spend, Steps
from dorehami.table.protocol.commands import React, Say
from dorehami.table.protocol.messages import ChatLine


def say(call: Call, command: Say | React) -> Steps[None]:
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
    yield Spend("chat", token_hash)
    call.draft.change["chat"] = [line]
