"""What a deed charges (M4 to M6)."""

from dorehami.engine.core.board import STATION, STREET, Square, count
from dorehami.engine.core.money import charge
from dorehami.engine.core.state import Player
from dorehami.engine.core.turns import tell_roll
from dorehami.engine.monopoly.estate import HOTEL, Estate


def deed_rent(state: Estate, deed: Square, owned: int) -> int:
    """For an owner of the deeds `owned`. A utility's is its multiplier."""
    if deed.kind != STREET:
        return deed.rent[count(owned & deed.set) - 1]  # M5: mortgaged ones count
    level = state.levels[deed.index]
    if level == 0 and owned & deed.set == deed.set:
        return state.rules.set_rent_times * deed.rent[0]  # M4
    return deed.rent[level]


def waiver(state: Estate, deed: Square, owner: int) -> str:
    """Why a deed charges nothing now, if that is so."""
    if state.mortgaged & deed.bit:
        return "mortgaged"
    return "jailed" if state.rules.no_rent_in_jail and state.jail[owner] else ""


def charge_rent(state: Estate, player: Player, deed: Square, owner: int, times: int) -> None:
    seat, where = player.seat, deed.index
    waived = waiver(state, deed, owner)
    if waived:
        state.tell("rent_waived", seat, where, waived)
        return
    owned = state.players[owner].deeds
    rent = deed_rent(state, deed, owned)
    if deed.kind == STREET:
        level = state.levels[where]
        if level == HOTEL:
            charge(state, seat, owner, rent, "rent_hotel", where)
        elif level:
            charge(state, seat, owner, rent, "rent_houses", where, level)
        elif owned & deed.set == deed.set:
            charge(state, seat, owner, rent, "rent_set", where, times=state.rules.set_rent_times)
        else:
            charge(state, seat, owner, rent, "rent", where)
    elif deed.kind == STATION:
        charge(
            state, seat, owner, rent * (times or 1), "rent_stations", where, count(owned & deed.set), times
        )
    else:
        roll, times = _utility_roll(state, player), times or rent
        charge(state, seat, owner, roll * times, "rent_utility", where, roll, times)


def _utility_roll(state: Estate, player: Player) -> int:
    """M5, S8: a fresh roll, in which the Bus and Mr. Monopoly count 0."""
    speedy = state.rolls_speed_die(player)
    state.chance.expect(player.seat, 3 if speedy else 2, "utility")
    first, second = state.chance.die(), state.chance.die()
    speed = state.chance.die() if speedy else 0
    if state.telling:
        tell_roll(state, player, [first, second, speed] if speedy else [first, second], "utility")
    return first + second + (speed if speed <= 3 else 0)
