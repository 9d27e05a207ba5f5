"""Which building to put up next, and what to give up first when cash is needed."""

from typing import Final, final

from dorehami.bots.monopoly.chart import SWEET_SPOT, Chart, Quarter
from dorehami.bots.monopoly.surveyor import Surveyor
from dorehami.engine.actions import BUILD, MORTGAGE, SELL, UNMORTGAGE, Action, Verb
from dorehami.engine.core.state import Player
from dorehami.engine.monopoly import buildings, mortgages
from dorehami.engine.monopoly.board import HOTEL, MonopolySquare
from dorehami.engine.monopoly.state import MonopolyState

BUILDING_HARM: Final = 1e6  # spare deeds go first, then the mortgage of a bare set, and buildings last


@final
class Work:
    """One step toward a built set: a building, or the lifting of a mortgage that stands in its way."""

    def __init__(self, verb: Verb, street: MonopolySquare, level: int, cost: int, merit: float) -> None:
        self.verb: Final = verb
        self.street: Final = street
        self.level: Final = level
        self.cost: Final = cost
        self.merit: Final = merit  # income for each unit of cost

    def action(self) -> Action:
        return Action(self.verb, self.street.index)


def lowest_site(state: MonopolyState, quarter: Quarter) -> MonopolySquare:
    """Of those with fewest buildings the last, which charges most."""
    site = quarter.deeds[0]
    for street in quarter.deeds:
        if state.levels[street.index] <= state.levels[site.index]:
            site = street
    return site


def next_work(state: MonopolyState, quarter: Quarter, seat: int, top: int) -> Work | None:
    """On a whole set that is not to rise above the level `top`."""
    if state.mortgaged & quarter.set:
        street = state.board.squares_in(state.mortgaged & quarter.set)[-1]
        cost = mortgages.lifting_cost(state, seat, street)
        return Work(UNMORTGAGE, street, 0, cost, quarter.income / (quarter.cost + 2 * cost + 1))
    site = lowest_site(state, quarter)
    level = state.levels[site.index]
    if level >= top or not (state.hotels if level == HOTEL - 1 else state.houses):
        return None
    goal = max(SWEET_SPOT, level + 1)
    merit = (quarter.incomes[goal] - quarter.incomes[level]) / (
        quarter.costs[goal] - quarter.costs[level] + 1
    )
    return Work(BUILD, site, level, buildings.next_price(state, site), merit) if merit > 0 else None


def best_work(state: MonopolyState, chart: Chart, seat: int, sets: int, top: int) -> Work | None:
    best: Work | None = None
    for quarter in chart.streets:
        if sets & quarter.set:
            work = next_work(state, quarter, seat, top)
            if work is not None and (best is None or work.merit > best.merit):
                best = work
    return best


def best_lift(surveyor: Surveyor, player: Player, among: int) -> MonopolySquare | None:
    """The mortgaged deed that would earn most for what it costs to lift."""
    best: MonopolySquare | None = None
    best_return = -1.0
    for deed in surveyor.estate.board.squares_in(among):
        earned = surveyor.income_lost(deed, player.deeds) / (deed.half + 1)
        if earned > best_return:
            best, best_return = deed, earned
    return best


def least_harm(surveyor: Surveyor, player: Player, need: int) -> Action:
    """The sale or mortgage that loses least income for the part of the need that it covers."""
    state = surveyor.estate
    usable, sets = player.deeds & ~state.mortgaged, surveyor.chart.sets_of(player.deeds)
    verb, square, least = MORTGAGE, 0, 1e300
    for deed in state.board.squares_in(usable & ~sets or usable):
        level = state.levels[deed.index]
        if not state.built & deed.set:
            # A tenth of the mortgage is lost in interest, so a large one is no answer to a small need.
            loss = surveyor.income_lost(deed, player.deeds) + 0.1 * deed.half
            harm = loss / (min(deed.half, need) + 1)
        elif buildings.sell_refusal(state, player, deed):
            continue
        else:
            refund = deed.refund(level) - deed.refund(level - 1)
            lower = 0 if buildings.breaks_set(state, deed) else level - 1
            loss = (deed.rents[level] - deed.rents[lower]) * surveyor.chart.traffic[deed.index] + refund
            harm = loss / (min(refund, need) + 1) + BUILDING_HARM
        if harm < least:
            verb, square, least = SELL if level else MORTGAGE, deed.index, harm
    return Action(verb, square)
