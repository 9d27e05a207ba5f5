"""How long a move takes to show. A page animates by the same figures, the milliseconds of `pacing.json`."""

import json
from collections.abc import Collection
from importlib.resources import files
from itertools import zip_longest
from typing import Any

from dorehami.editions import Edition
from dorehami.game.shapes import GameEvent, View

FIGURES: dict[str, Any] = json.loads(files("dorehami.table").joinpath("pacing.json").read_text("utf-8"))
PACES: dict[str, float] = FIGURES["paces"]


def concerns(event: GameEvent, seats: Collection[int]) -> bool:
    offer = event.get("offer")
    parties = (
        (offer["by"], offer["to"]) if offer else (event.get("seat"), event.get("to"), event.get("holder"))
    )
    return any(party in seats for party in parties)


def seconds_to_show(events: list[GameEvent], people: Collection[int], view: View, edition: Edition) -> float:
    """The time for one move at the normal pace. `view` is the game after it."""
    total = 0
    for event, following in zip_longest(events, events[1:]):
        if figure := FIGURES["events"].get(_kind(event, following, view, edition)):
            total += figure["personal" if concerns(event, people) else "routine"]
    milliseconds: int = min(total, FIGURES["longest_move"])
    return milliseconds / 1000


def _kind(event: GameEvent, following: GameEvent | None, view: View, edition: Edition) -> str:
    """Gives the event's code, unless it is a match's last roll or a payment that has its own figure."""
    if following and following["code"] == "cup_won":
        return "last_roll"
    if event["code"] == "paid":
        if event["why"].startswith(("rent", "half_prize")):
            return "rent"
        if event["why"] in ("deed", "auction") and _is_in_a_whole_set(event["square"], view, edition):
            return "set"
        if event["why"] == "auction":
            return "auction"
    return event["code"]


def _is_in_a_whole_set(deed: int, view: View, edition: Edition) -> bool:
    squares = edition["squares"]
    if (group := squares[deed].get("group")) is None:
        return False
    whole = {index for index, square in enumerate(squares) if square.get("group") == group}
    return any(whole.issubset(player["owns"]) for player in view["players"])
