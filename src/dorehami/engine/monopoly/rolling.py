"""The roll, with or without the Speed Die (M2, S1 to S6)."""

from typing import Final

from dorehami.engine.core.money import transfer
from dorehami.engine.core.moving import move
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import BANK
from dorehami.engine.core.turns import tell_roll
from dorehami.engine.monopoly.estate import Estate
from dorehami.engine.monopoly.jail import roll_for_doubles, send_to_jail
from dorehami.engine.monopoly.steps import Bus, MrMonopoly, Triple

BUS: Final = 4  # the faces below it are numbers, and those above it Mr. Monopoly


def roll(state: Estate, player: Player) -> None:
    seat = player.seat
    state.open_turn_decision()
    if state.jail[seat]:
        steps = roll_for_doubles(state, player)
        if steps:
            _pay_snake_eyes(state, seat, steps)
            move(state, player, steps, "roll")
        return

    speedy = state.rolls_speed_die(player)
    state.chance.expect(seat, 3 if speedy else 2, "move")
    first, second = state.chance.die(), state.chance.die()
    speed = state.chance.die() if speedy else 0
    if state.telling:
        tell_roll(state, player, [first, second, speed] if speedy else [first, second], "move")
    _pay_snake_eyes(state, seat, first + second)

    state.may_roll = False
    if first == second:
        if speed == first and speed < BUS:
            state.push(Triple(seat))  # S6: it is not doubles
            return
        state.doubles += 1
        if state.doubles == state.rules.doubles_to_jail:
            send_to_jail(state, player, "doubles")
            return
        state.may_roll = True
        if not state.rules.speed_die_on_doubles:
            speed = 0  # S5

    if speed < BUS:
        move(state, player, first + second + speed, "roll")
    elif speed == BUS:
        state.push(Bus(seat, first, second))
    else:
        state.push(MrMonopoly(seat))
        move(state, player, first + second, "roll")


def _pay_snake_eyes(state: Estate, seat: int, white: int) -> None:
    if white == 2 and state.rules.snake_eyes:
        transfer(state, BANK, seat, state.rules.snake_eyes, "snake_eyes")


def mr_monopoly_steps(state: Estate, player: Player, origin: int) -> int:
    """S4: to the next unowned deed, or else the next that is not yours. 0 if there is neither."""
    elsewhere = ~(1 << origin)
    targets = state.unowned() & elsewhere or state.board.every_deed & ~player.deeds & elsewhere
    if not targets:
        return 0
    steps = 1
    while not targets >> (origin + steps) % state.board.size & 1:
        steps += 1
    return steps


def follow_mr_monopoly(state: Estate, player: Player) -> None:
    steps = 0 if state.jail[player.seat] else mr_monopoly_steps(state, player, player.at)
    if steps:
        move(state, player, steps, "mr_monopoly")
