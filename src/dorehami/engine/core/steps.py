"""What is pending: a stack of small records. One that `waits` is a decision; the rest play by themselves."""

from typing import Any, Final, final

from dorehami.engine.core.board import NOWHERE, Square, indexes

BANK: Final = -1
POT: Final = -2
NOBODY: Final = -1

# What any player may do on the side while a decision is open.
BUILDING: Final = 1
TRADING: Final = 2
SELLING: Final = 4


def seat_or_none(seat: int) -> int | None:
    return seat if seat >= 0 else None


class Step:
    def __init__(self, seat: int, kind: str = "", allows: int = 0) -> None:
        self.seat: Final = seat
        self.kind: Final = kind
        self.allows: Final = allows
        self.waits: bool = kind != ""
        self.id = 0

    def copy(self) -> "Step":
        """A step that never changes is shared between copies of a game."""
        return self

    def concerns(self, seat: int) -> bool:
        return self.seat == seat

    def facts(self) -> dict[str, Any]:
        return {}


# The two decisions of every turn lie under the stack and belong to whoever's turn it is.
TO_ROLL: Final = Step(NOBODY, "roll", BUILDING | TRADING | SELLING)
TO_END: Final = Step(NOBODY, "end", BUILDING | TRADING | SELLING)
OVER: Final = Step(NOBODY)


@final
class Buy(Step):
    def __init__(self, seat: int, deed: Square) -> None:
        super().__init__(seat, "buy", TRADING | SELLING)
        self.deed: Final = deed

    def facts(self) -> dict[str, Any]:
        return {"square": self.deed.index}


@final
class Bill(Step):
    """A payment whose time has not come (G8), or the terms of a debt."""

    def __init__(
        self, seat: int, to: int, amount: int, why: str, square: int = NOWHERE, count: int = 0, times: int = 0
    ) -> None:
        super().__init__(seat)
        self.to: Final = to
        self.amount: Final = amount
        self.why: Final = why
        self.square: Final = square
        self.count: Final = count
        self.times: Final = times

    def concerns(self, seat: int) -> bool:
        return self.seat == seat or self.to == seat


@final
class Debt(Step):
    def __init__(self, bill: Bill) -> None:
        super().__init__(bill.seat, "debt", TRADING | SELLING)
        self.bill: Final = bill

    def facts(self) -> dict[str, Any]:
        bill = self.bill
        place = {} if bill.square == NOWHERE else {"square": bill.square}
        return {"amount": bill.amount, "creditor": seat_or_none(bill.to), "why": bill.why, **place}


@final
class Auction(Step):
    """Of a deed, or with an `asker` of the building that they asked for there. Bidders are bits by seat."""

    def __init__(self, square: Square, bidders: int, least: int, rise: int, asker: int = NOBODY) -> None:
        super().__init__(NOBODY, "auction", SELLING if asker == NOBODY else 0)
        self.square: Final = square
        self.rise: Final = rise
        self.asker: Final = asker
        self.bidders = bidders
        self.least = least
        self.leader: int = NOBODY
        self.bid = 0
        self.bids: dict[int, int] = {}

    def waited(self) -> int:
        """G6, M13: everyone still in but the leader, or before the first bid the asker."""
        resting = self.asker if self.leader == NOBODY else self.leader
        return self.bidders if resting == NOBODY else self.bidders & ~(1 << resting)

    def copy(self) -> "Auction":
        twin = Auction(self.square, self.bidders, self.least, self.rise, self.asker)
        twin.id, twin.leader, twin.bid, twin.bids = self.id, self.leader, self.bid, dict(self.bids)
        return twin

    def facts(self) -> dict[str, Any]:
        return {
            "square": self.square.index,
            "least": self.least,
            "building": self.asker != NOBODY,
            "asker": seat_or_none(self.asker),
            "leader": seat_or_none(self.leader),
            "bid": self.bid,
            "bids": {str(seat): bid for seat, bid in self.bids.items()},
            "bidders": indexes(self.bidders),
        }
