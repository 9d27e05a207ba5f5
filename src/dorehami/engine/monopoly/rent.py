"""Landing on a deed, and paying its rent (M4 to M6)."""

from dorehami.engine.bitsets import count
from dorehami.engine.core.money import charge
from dorehami.engine.core.state import Player
from dorehami.engine.core.steps import NOBODY, Buy
from dorehami.engine.monopoly.board import HOTEL, STATION, UTILITY, MonopolySquare
from dorehami.engine.monopoly.dice import BUS, roll_dice
from dorehami.engine.monopoly.state import MonopolyState


def land_on_deed(state: MonopolyState, player: Player, deed: MonopolySquare, times: int) -> None:
    """`times` is the multiplier of the card that led here, or 0."""
    owner = state.owners[deed.index]
    if owner == NOBODY:
        if state.may_buy(player):
            state.push(Buy(player.seat, deed))
    elif owner != player.seat:
        waived = why_no_rent(state, deed, owner)
        if waived:
            state.emit("rent_waived", player.seat, deed.index, waived)
        else:
            _charge_rent(state, player, deed, state.players[owner], times)


def why_no_rent(state: MonopolyState, deed: MonopolySquare, owner: int) -> str:
    """Why an owned deed charges nothing now, or an empty text if it does charge."""
    if state.is_mortgaged(deed):
        return "mortgaged"
    return "jailed" if state.rules.no_rent_in_jail and state.jail[owner] else ""


def _charge_rent(
    state: MonopolyState, player: Player, deed: MonopolySquare, owner: Player, times: int
) -> None:
    seat, to, square, level = player.seat, owner.seat, deed.index, state.levels[deed.index]
    roll = _utility_roll(state, player) if deed.kind is UTILITY else 0
    due = deed.rent_due(owner.deeds, level, roll, times)
    if deed.kind is UTILITY:
        charge(state, seat, to, due, "rent_utility", square, roll, due // roll)
    elif deed.kind is STATION:
        charge(state, seat, to, due, "rent_stations", square, count(owner.deeds & deed.set), times)
    elif level == HOTEL:
        charge(state, seat, to, due, "rent_hotel", square)
    elif level:
        charge(state, seat, to, due, "rent_houses", square, level)
    elif owner.owns_set(deed):
        charge(state, seat, to, due, "rent_set", square, times=state.rules.set_rent_times)
    else:
        charge(state, seat, to, due, "rent", square)


def _utility_roll(state: MonopolyState, player: Player) -> int:
    """M5, S8: the payer rolls afresh, and the Bus and Mr. Monopoly count 0."""
    first, second, speed = roll_dice(state, player, state.rolls_speed_die(player), "utility")
    return first + second + (speed if speed < BUS else 0)
