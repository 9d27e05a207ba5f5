"""Votes for a stand-in. They are counted among those who are here now, whenever they were cast."""

from typing import NamedTuple

from dorehami.table.state import TableState


class Count(NamedTuple):
    voters: list[int]
    votes: list[int]
    needed: int

    @property
    def carried(self) -> bool:
        return len(self.votes) >= self.needed


def count(table: TableState, seat: int, cast: list[int] | None = None) -> Count:
    """Counts the seat's stored votes, or those that are `cast`."""
    seats = table.room.seats
    if table.play is None or seat not in table.votable:
        return Count([], [], 1)
    voters = [
        other for other in table.play.players_in() if other != seat and other in table.presence.overall.here
    ]
    votes = [voter for voter in voters if voter in (cast or seats[seat].votes)]
    # Someone who has a stand-in of their own may not be looking, so they count only if they vote.
    counted = [voter for voter in voters if voter in votes or not seats[voter].stand_in]
    return Count(voters, votes, len(counted) // 2 + 1)
