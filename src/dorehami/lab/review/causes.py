"""Names what happened in a move that turned the game."""

from typing import Any

from dorehami.engine.core.state import Event
from dorehami.game.records import Move

# In the order in which they are looked for, with the keys that each has beside `actor`.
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
    "landed": "square",
    "decision": "",
}


def _named(event: Event) -> dict[str, Any] | None:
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
    if code == "jailed":
        return {"cause": "jailed", "actor": seat}
    if code == "time_called":
        return {"cause": "time", "actor": None}
    by_code = {"cup_won": "cup", "match_began": "match", "entered": "throw", "moved": "landed"}
    by_code |= dict.fromkeys(("declined", "bid", "passed"), "auction")
    by_payment = {"deed": "bought", "auction": "bought", "house": "built", "hotel": "built"}
    cause = by_payment.get(why) if code == "paid" else by_code.get(code)
    return None if cause is None else {"cause": cause, "actor": seat, "square": square}


def cause_of(move: Move, events: list[Event], for_sale: bool) -> dict[str, Any]:
    """`for_sale` says that the move ended on a deed that may be bought."""
    found = [named for event in reversed(events) if (named := _named(event))]
    found += [named | {"cause": "for_sale"} for named in found if for_sale and named["cause"] == "landed"]
    order = list(CAUSES)
    return min(
        [*found, {"cause": "decision", "actor": move.seat}], key=lambda named: order.index(named["cause"])
    )
