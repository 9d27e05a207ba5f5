"""What a plain bank's payments add up to. A player is named by their seat's id, and the bank by None."""

from typing import NamedTuple

from dorehami.table.protocol.messages import BankInfo, LogEntry
from dorehami.table.room import Room


class Payment(NamedTuple):
    payer: int | None
    payee: int | None
    amount: int


class Ledger:
    def __init__(self) -> None:
        self.seq = 0
        # By `seq`, these are the payments that may still be taken back, each with who entered it.
        self.standing: dict[int, tuple[Payment, int | None]] = {}
        self.last_made: dict[Payment, int] = {}
        # Everyone whom the log names has a key here, even if they have only entered others' payments.
        self._gains: dict[int | None, int] = {}

    def add(self, entry: LogEntry) -> None:
        event = entry["events"][0]
        payment, self.seq = Payment(event["seat"], event["to"], event["amount"]), entry["seq"]
        for who, gain in (
            (payment.payer, -payment.amount),
            (payment.payee, payment.amount),
            (entry["seat"], 0),
        ):
            self._gains[who] = self._gains.get(who, 0) + gain
        if "undoes" in entry:
            del self.standing[entry["undoes"]]
        else:
            self.standing[self.seq], self.last_made[payment] = (payment, entry["seat"]), self.seq

    def names(self, who: int) -> bool:
        return who in self._gains

    def balance(self, room: Room, who: int) -> int:
        assert room.bank is not None
        return room.bank["cash"] + self._gains.get(who, 0)

    def info(self, room: Room) -> BankInfo:
        assert room.bank is not None
        return {
            **room.bank,
            "balances": [self.balance(room, seat.id) for seat in room.seats],
            "removable": [seat.id for seat in room.seats if not self.names(seat.id)],
        }
