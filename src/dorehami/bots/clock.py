"""How much of a game is left, by the turn at which the table expects to call time."""

from typing import Final

from dorehami.engine.core.state import Player, State

ENDLESS: Final = 100_000  # A game with no clock counts as having this many rolls left for each player.


def turns_left(state: State) -> int:
    """The turns still to end, this one included. The later that time is, the less sure it is to come now."""
    if state.time_called:
        return 1
    late = state.turns - state.expected_time
    return 1 - late if late <= 0 else 2 + late // 2


def rolls_left(state: State, player: Player) -> int:
    """The turns in which this player has yet to roll."""
    if not state.time_called and not state.expects_time():
        return ENDLESS
    seats, playing, ahead = len(state.players), 0, 0
    place = (player.seat - state.mover.seat) % seats
    for other in state.players:
        if not other.out:
            playing += 1
            ahead += 1 if (other.seat - state.mover.seat) % seats < place else 0
    turns = min(ENDLESS, (turns_left(state) - ahead + playing - 1) // playing)
    return turns - 1 if player is state.mover and not state.may_roll else turns


def urgency(rolls: int, scale: float) -> float:
    """1 with no rolls left, a half with `scale` of them, and next to 0 with no clock."""
    return scale / (scale + rolls)
