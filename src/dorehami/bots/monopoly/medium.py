"""A sensible club player of Monopoly."""

from typing import Final

from dorehami.bots.memory import Memory
from dorehami.bots.monopoly import works
from dorehami.bots.monopoly.chart import SWEET_SPOT
from dorehami.bots.monopoly.surveyor import Surveyor
from dorehami.bots.policy import Routine
from dorehami.engine.actions import (
    BAIL,
    END,
    GOTO,
    KEEP,
    MOVE,
    PLACE,
    PLAY_CARD,
    ROLL,
    UNMORTGAGE,
    Action,
)
from dorehami.engine.core.board import REST, Square
from dorehami.engine.core.steps import NOBODY, Auction, Step
from dorehami.engine.monopoly import buildings, mortgages
from dorehami.engine.monopoly.board import GO_TO_JAIL, HOTEL, MonopolySquare
from dorehami.engine.monopoly.state import MonopolyState
from dorehami.engine.monopoly.steps import BuildingAuction, Bus, Lift, Place


class Landlord(Routine):
    def __init__(self, state: MonopolyState, seat: int, memory: Memory, surveyor: Surveyor) -> None:
        super().__init__(state, seat, memory, surveyor)
        self.estate: Final = state
        self.surveyor: Final = surveyor
        self.deeds_seen = 0
        self.sets_seen = 0

    def sets(self) -> int:
        if self.deeds_seen != self.me.deeds:
            self.deeds_seen = self.me.deeds
            self.sets_seen = self.surveyor.chart.sets_of(self.me.deeds)
        return self.sets_seen

    # Cash

    def reserve(self) -> int:
        return self.surveyor.reserve(self.me)

    def budget(self) -> int:
        spare = self.me.deeds & ~self.sets() & ~self.estate.mortgaged
        return self.me.cash + self.estate.board.halves.of(spare) - self.reserve()

    def can_spend(self, cost: int) -> bool:
        return cost <= self.me.cash - self.reserve() or cost <= self.budget()

    def wants(self, deed: Square) -> bool:
        return self.can_spend(deed.price)

    def raise_cash(self, need: int) -> Action:
        return works.least_harm(self.surveyor, self.me, need)

    def bid_limit(self, auction: Auction) -> int:
        if not isinstance(auction, BuildingAuction):
            return super().bid_limit(auction)
        hotel = buildings.takes_hotel(self.estate, auction.square)
        sites = buildings.sites(self.estate, self.me, hotel, auction.least)
        if not sites or (hotel and self.top_level() < HOTEL):
            return 0
        asked = self.estate.board.squares[auction.square.index]
        site = asked if auction.asker == self.me.seat else self.best_site(sites)
        return min(3 * buildings.next_price(self.estate, site) // 2, self.me.cash - self.reserve())

    # The turn

    def on_roll(self) -> Action:
        state, me = self.estate, self.me
        if not state.jail[me.seat] or self.likes_jail():
            return ROLL.action
        if state.jail_cards[me.seat]:
            return PLAY_CARD.action
        return BAIL.action if me.cash >= state.rules.bail else ROLL.action

    def likes_jail(self) -> bool:
        """Once the rivals have built, it is the safest square on the board."""
        if self.estate.rules.no_rent_in_jail and self.estate.built & self.me.deeds:
            return False
        return self.surveyor.danger(self.me) >= self.surveyor.unit

    def on_end(self) -> Action:
        action = self.trader.propose()
        if action is None and (self.sets() or self.me.deeds & self.estate.mortgaged):
            action = self.improve()
        return END.action if action is None else action

    def top_level(self) -> int:
        return HOTEL

    def improve(self) -> Action | None:
        """Up to three houses it mortgages spare deeds to build. After that it spends only cash in hand."""
        state, me, sets = self.estate, self.me, self.sets()
        if state.time_called:
            return None
        spare_deeds = me.deeds & ~sets & ~state.mortgaged if sets else 0
        if not spare_deeds and me.cash - self.reserve() < self.surveyor.chart.least_outlay:
            return None
        promised = self.trader.promised() if state.offers else 0
        work = works.best_work(state, self.surveyor.chart, me.seat, sets, self.top_level()) if sets else None
        if work is not None:
            if work.level < SWEET_SPOT and not promised:
                return self.funded(work.cost, work.action()) if self.can_spend(work.cost) else None
            return work.action() if work.cost <= me.cash - promised - self.reserve() else None
        spare = me.cash - promised - self.reserve() - int(self.surveyor.unit / 2)
        return self.lift(me.deeds & state.mortgaged, spare)

    def lift(self, among: int, spare: int) -> Action | None:
        deed = works.best_lift(self.surveyor, self.me, among) if among and spare > 0 else None
        if deed is None or mortgages.lifting_cost(self.estate, self.me.seat, deed) > spare:
            return None
        return Action(UNMORTGAGE, deed.index)

    # Monopoly's own decisions

    def on_other(self, step: Step) -> Action:
        state, me = self.estate, self.me
        if isinstance(step, Lift):
            hungry = works.best_work(state, self.surveyor.chart, me.seat, self.sets(), SWEET_SPOT) is not None
            among = step.deeds & self.sets() if hungry else step.deeds
            return self.lift(among, me.cash - self.reserve()) or KEEP.action
        if isinstance(step, Place):
            return Action(PLACE, self.best_site(buildings.sites(state, me, step.hotel, step.bid)).index)
        if isinstance(step, Bus):
            return Action(MOVE, self.best_move(step.moves))
        return Action(GOTO, (me.at + self.best_move(list(range(1, state.board.size)))) % state.board.size)

    def best_site(self, sites: list[MonopolySquare]) -> MonopolySquare:
        levels = self.estate.levels
        rises = [site.rents[levels[site.index] + 1] - site.rents[levels[site.index]] for site in sites]
        return sites[rises.index(max(rises))]

    def best_move(self, moves: list[int]) -> int:
        appeals = [self.appeal(steps) for steps in moves]
        return moves[appeals.index(max(appeals))]

    def appeal(self, steps: int) -> float:
        state, me, surveyor = self.estate, self.me, self.surveyor
        square = state.board.squares[(me.at + steps) % state.board.size]
        # Every step is a step toward the salary, though not from Jail.
        appeal = state.rules.salary * steps / state.board.size
        if square.kind is GO_TO_JAIL:
            return surveyor.unit / 2 if self.likes_jail() else -surveyor.unit / 2
        if square.kind is REST:
            return appeal + state.pot
        if square.index == 0:
            return appeal + state.rules.salary * (state.rules.salaries_on_start - 1)
        if square.set and state.owners[square.index] == NOBODY and self.can_spend(square.price):
            return appeal + surveyor.deed_limit(me, square) - square.half
        return appeal - surveyor.rent(me, square)
