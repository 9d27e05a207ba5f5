"""To the engine a counter-offer is an offer and then a refusal. Players are told of it as one answer."""

from dorehami.game.shapes import GameEvent, Offer


def has_offer_events(events: list[GameEvent]) -> bool:
    return any(event["code"] in ("offered", "rejected") for event in events)


def mark_counter_offers(events: list[GameEvent], open_offers: list[Offer]) -> list[GameEvent]:
    """Gives both of a counter-offer's events the `why` "counter". `open_offers` are those after the move."""
    return [{**event, "why": "counter"} if _counters(event, open_offers) else event for event in events]


def _counters(event: GameEvent, open_offers: list[Offer]) -> bool:
    if event["code"] not in ("offered", "rejected"):
        return False
    offer = event["offer"]
    opposite = [other for other in open_offers if (other["by"], other["to"]) == (offer["to"], offer["by"])]
    return any(event["code"] == "offered" or other["id"] > offer["id"] for other in opposite)
