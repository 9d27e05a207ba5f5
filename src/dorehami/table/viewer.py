"""One open page at a table: what it has been told, and what it is still to be sent."""

import marshal
from typing import cast

from dorehami.editions.shapes import Edition
from dorehami.table import messages
from dorehami.table.played_game import PlayedGame
from dorehami.table.presence import Caller
from dorehami.table.protocol.messages import Answer, ChatLine, Done, LogEntry, Moved, ServerMessage
from dorehami.table.state import TableState

# Later versions write equal values differently, by which of their parts happen to be shared.
_PLAIN_MARSHAL = 2


class Viewer:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self._unsent: list[ServerMessage] = []
        self._edition: str | None = None
        self._seats: list[int] = []
        self._others: list[int | None] = []
        # This is the last `own` that it was sent, as bytes, which are smaller to keep and quicker to compare.
        self._own = b""

    def take_messages(self) -> list[ServerMessage]:
        """The host sends these after each call to the table. They share data, so it must not change them."""
        unsent, self._unsent = self._unsent, []
        return unsent

    def tell_state(self, table: TableState, log: list[LogEntry], chat: list[ChatLine], first: bool) -> None:
        edition = table.room.settings["edition"]
        if first or self._edition is None:
            message = messages.first_state(table, self.caller)
        else:
            message = messages.state(table, self.caller, log, chat)
            if edition != self._edition:
                message["edition"] = cast(Edition, table.stored.edition)
        self._edition, self._seats, self._own = edition, message["seats"], b""
        self._others = [view["seat"] for view in message.get("others", ())]
        self._unsent.append(message)

    def tell_moved(self, play: PlayedGame, shared: Moved) -> None:
        message, own = shared.copy(), [play.own_view(seat) for seat in self._seats]
        if own and (packed := marshal.dumps(own, _PLAIN_MARSHAL)) != self._own:
            message["own"], self._own = own, packed
        if self._others:
            message["others"] = [play.own_view(seat) for seat in self._others]
        self._unsent.append(message)

    def tell_done(self, key: str, answer: Answer) -> None:
        """A move's answer goes in the same message as the move, if that has not been sent yet."""
        done: Done = {"type": "done", "key": key, "answer": answer}
        if self._unsent and (last := self._unsent[-1])["type"] == "moved" and "done" not in last:
            last["done"] = done
        else:
            self._unsent.append(done)
