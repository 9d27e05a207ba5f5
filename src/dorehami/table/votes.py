"""Votes for a stand-in. They are counted among those who are at the table now, whenever they were cast."""

import math
from typing import NamedTuple

from dorehami.table.room import Seat
from dorehami.table.state import TableState

# A page can be open with nobody looking at it, so a vote waits only this share of the table's patience.
_ANSWER_PATIENCE = 2 / 3


class Count(NamedTuple):
    voters: list[int]
    votes: list[int]
    needed: int

    @property
    def carried(self) -> bool:
        return len(self.votes) >= self.needed


def count(table: TableState, index: int, seat: Seat) -> Count:
    """Someone who has only just gone offline still counts, so that a reload does not carry a vote."""
    seats = table.room.seats
    if table.play is None or index not in table.votable:
        return Count([], [], 1)
    people = [other for other in table.play.players_in() if other != index and seats[other].bot is None]
    voters = [other for other in people if other not in table.long_offline]
    votes = [voter for voter in voters if voter in seat.votes]
    # Someone who has a stand-in, or keeps the table waiting too, counts only if they vote.
    looking = [voter for voter in voters if not seats[voter].stand_in and voter not in table.votable]
    return Count(voters, votes, len({*looking, *votes}) // 2 + 1)


def carried_in(table: TableState, index: int) -> float:
    """The seconds of play until a vote is carried, by its count or for want of an answer from the rest."""
    seat = table.room.seats[index]
    counted = count(table, index, seat)
    if not counted.votes:
        return math.inf
    waited = table.played - seat.voted_at
    return -math.inf if counted.carried else table.settings.patience_seconds * _ANSWER_PATIENCE - waited
