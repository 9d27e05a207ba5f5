"""Which building to put up next, and what to give up first when cash is needed."""

from typing import Any, Final, final

from dorehami.bots.monopoly.board_stats import TARGET_LEVEL, BoardStats, GroupStats, stats_of
from dorehami.bots.monopoly.deed_values import DeedValues
from dorehami.engine.actions import BUILD, MORTGAGE, SELL, UNMORTGAGE, Action, Verb
from dorehami.engine.bitsets import includes, without
from dorehami.engine.core import playing
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.state import Player
from dorehami.engine.monopoly import buildings, mortgages
from dorehami.engine.monopoly.board import HOTEL, MonopolySquare
from dorehami.engine.monopoly.state import MonopolyState


@final
class Improvement:
    """One step toward a built set: a building, or the lifting of a mortgage that stands in its way."""

    def __init__(
        self, verb: Verb, street: MonopolySquare, level: int, cost: int, income_per_cost: float
    ) -> None:
        self.verb: Final = verb
        self.street: Final = street
        self.level: Final = level
        self.cost: Final = cost
        self.income_per_cost: Final = income_per_cost

    def action(self) -> Action:
        return Action(self.verb, self.street.index)


def least_built_street(state: MonopolyState, group: GroupStats) -> MonopolySquare:
    """Of the streets with fewest buildings it gives the last, which charges most."""
    site, fewest = group.deeds[0], HOTEL
    for street in group.deeds:
        level = state.levels[street.index]
        if level <= fewest:
            site, fewest = street, level
    return site


def next_improvement(state: MonopolyState, group: GroupStats, seat: int, top: int) -> Improvement | None:
    """The next step on a whole set that is not to rise above the level `top`."""
    if state.mortgaged & group.set:
        street = state.board.squares_in(state.mortgaged & group.set)[-1]
        cost = mortgages.lifting_cost(state, seat, street)
        return Improvement(UNMORTGAGE, street, 0, cost, group.income / (group.cost + 2 * cost + 1))
    site = least_built_street(state, group)
    level = state.levels[site.index]
    if level >= top or not (state.hotels if level == HOTEL - 1 else state.houses):
        return None
    goal = max(TARGET_LEVEL, level + 1)
    income_per_cost = (group.incomes[goal] - group.incomes[level]) / (
        group.costs[goal] - group.costs[level] + 1
    )
    return (
        Improvement(BUILD, site, level, buildings.next_price(state, site), income_per_cost)
        if income_per_cost > 0
        else None
    )


def best_improvement(
    state: MonopolyState, stats: BoardStats, seat: int, sets: int, top: int
) -> Improvement | None:
    best: Improvement | None = None
    for group in stats.colour_sets:
        if sets & group.set:
            improvement = next_improvement(state, group, seat, top)
            if improvement is not None and (
                best is None or improvement.income_per_cost > best.income_per_cost
            ):
                best = improvement
    return best


def best_to_unmortgage(values: DeedValues, player: Player, among: int) -> MonopolySquare | None:
    """The mortgaged deed that would earn most for what it costs to lift."""
    best: MonopolySquare | None = None
    best_return = -1.0
    for deed in values.monopoly.board.squares_in(among):
        earned = values.income_of(deed, player.deeds) / (deed.half + 1)
        if earned > best_return:
            best, best_return = deed, earned
    return best


def cheapest_way_to_raise(values: DeedValues, player: Player, need: int) -> Action:
    """The sale or mortgage that loses least income for the part of the need that it covers."""
    state = values.monopoly
    usable, sets = without(player.deeds, state.mortgaged), values.stats.whole_sets(player.deeds)
    verb, square, least = MORTGAGE, 0, 1e300
    for deed in state.board.squares_in(without(usable, sets) or usable):
        level = state.levels[deed.index]
        if not state.set_has_buildings(deed):
            # A tenth of the mortgage is lost in interest, so a large one is no answer to a small need.
            loss = values.income_of(deed, player.deeds) + 0.1 * deed.half
            harm = loss / (min(deed.half, need) + 1)
        elif buildings.sell_refusal(state, player, deed):
            continue
        else:
            refund = deed.refund(level) - deed.refund(level - 1)
            lower = 0 if buildings.breaks_set(state, deed) else level - 1
            loss = (deed.rents[level] - deed.rents[lower]) * values.stats.landing_rates[deed.index] + refund
            harm = loss / (min(refund, need) + 1) + values.stats.building_harm
        if harm < least:
            verb, square, least = SELL if level else MORTGAGE, deed.index, harm
    return Action(verb, square)


def even_build_plans(state: MonopolyState, seat: int) -> dict[str, list[dict[str, Any]]]:
    """For each whole set, its buildings in an even order, as far as cash and the bank's stock go."""
    plans: dict[str, list[dict[str, Any]]] = {}
    for group in state.board.groups:
        if includes(state.players[seat].deeds, group.set):
            plan = _even_build_plan(state, seat, stats_of(state.board).by_group[group.index])
            if plan:
                plans[group.name] = plan
    return plans


def _even_build_plan(state: MonopolyState, seat: int, group: GroupStats) -> list[dict[str, Any]]:
    trial = state.copy(Seeded(0))
    assert isinstance(trial, MonopolyState)
    plan: list[dict[str, Any]] = []
    while group.is_colour_set and not trial.winners:
        site = least_built_street(trial, group)
        if buildings.build_refusal(trial, trial.players[seat], site):
            break
        # M13: the last building may open an auction, which ends the plan at its printed price.
        plan.append({"action": str(Action(BUILD, site.index)), "cash": -buildings.next_price(trial, site)})
        playing.play(trial, seat, Action(BUILD, site.index))
    return plan
