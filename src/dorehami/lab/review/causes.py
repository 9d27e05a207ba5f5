"""Names what happened in a move that turned the game."""

from typing import NotRequired, TypedDict

from dorehami.engine.core.state import Event
from dorehami.game.records import Move

# Of the causes in one move, the first in this order is named. Each lists its keys other than `actor`.
CAUSES = {
    "trade": "other",
    "cup": "square",
    "resigned": "",
    "rent": "square amount other",
    "bankrupt": "",
    "match": "square",
    "throw": "square",
    "bought": "square",
    "built": "square",
    "auction": "square",
    "for_sale": "square",
    "jailed": "",
    "bill": "amount",
    "time": "",
    "by_hand": "",
    "landed": "square",
    "decision": "",
}


class Cause(TypedDict):
    cause: str
    actor: int | None
    square: NotRequired[int | None]
    amount: NotRequired[int]
    other: NotRequired[int | None]


def _cause_in(event: Event) -> Cause | None:
    code, why, seat, square = event["code"], event.get("why", ""), event.get("seat"), event.get("square")
    if code == "traded":
        return {"cause": "trade", "actor": event["offer"]["by"], "other": event["offer"]["to"]}
    if code == "went_out":
        return {"cause": why, "actor": seat}
    if code in ("paid", "owes") and why.startswith("rent"):
        return {
            "cause": "rent",
            "actor": seat,
            "square": square,
            "amount": event["amount"],
            "other": event["to"],
        }
    if code in ("paid", "owes") and why in ("tax", "card", "repairs", "per_club") and seat is not None:
        return {"cause": "bill", "actor": seat, "amount": event["amount"]}
    if why in ("by_hand", "put"):
        return {"cause": "by_hand", "actor": None}
    if code == "jailed":
        return {"cause": "jailed", "actor": seat}
    if code == "time_called":
        return {"cause": "time", "actor": None}
    by_code = {"cup_won": "cup", "match_began": "match", "entered": "throw", "moved": "landed"}
    by_code |= dict.fromkeys(("declined", "bid", "passed"), "auction")
    by_payment = {"deed": "bought", "auction": "bought", "house": "built", "hotel": "built"}
    cause = by_payment.get(why) if code == "paid" else by_code.get(code)
    return None if cause is None else {"cause": cause, "actor": seat, "square": square}


def cause_of(move: Move, events: list[Event], for_sale: bool) -> Cause:
    """The move's main event. `for_sale` says that the move ended on a deed that may be bought."""
    causes = [cause for event in reversed(events) if (cause := _cause_in(event))]
    for landing in [cause for cause in causes if for_sale and cause["cause"] == "landed"]:
        causes.append({**landing, "cause": "for_sale"})
    causes.append({"cause": "decision", "actor": move.seat})
    return min(causes, key=lambda cause: list(CAUSES).index(cause["cause"]))
