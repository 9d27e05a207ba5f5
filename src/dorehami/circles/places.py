"""The order in which the players of a finished game came."""

from collections.abc import Sequence
from typing import Any

from dorehami.table.played_game import PlayedGame


def ranks(merits: Sequence[Any]) -> list[int]:
    """The greatest merit is 1st. Equals share a place and use up the next ones, as in 1, 2, 2, 4."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def places(play: PlayedGame) -> list[int]:
    """Gives them by seat: the winners, then those still in by cups and worth, then the latest out."""
    view = play.public_view
    went_out = {seat: order for order, seat in enumerate(play.went_out, 1)}

    def merit(seat: int) -> tuple[int, ...]:
        player = view["players"][seat]
        if seat in view["winners"]:
            return (2,)
        if player["out"]:
            return 0, went_out.get(seat, 0)  # A game from a position may begin with players out.
        return 1, len(player.get("cups", ())), player["worth"]

    return ranks([merit(seat) for seat in range(len(view["players"]))])
