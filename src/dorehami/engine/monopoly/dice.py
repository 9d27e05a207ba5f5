"""Throwing the two white dice, with or without the Speed Die."""

from typing import Final

from dorehami.engine.core.state import Player, State
from dorehami.engine.core.turns import emit_roll

BUS: Final = 4  # On the Speed Die the faces below this are numbers, and those above it are Mr. Monopoly.


def roll_dice(state: State, player: Player, with_speed_die: bool, why: str) -> tuple[int, int, int]:
    """The white dice and then the Speed Die, which is 0 when it is not rolled."""
    chance = state.chance
    chance.expect(player.seat, 3 if with_speed_die else 2, why)
    first, second = chance.die(), chance.die()
    speed = chance.die() if with_speed_die else 0
    if state.emits_events:
        emit_roll(state, player, [first, second, speed] if speed else [first, second], why)
    return first, second, speed
