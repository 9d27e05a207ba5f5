"""How a rival with habits trades: by printed prices, with premiums for sets."""

from typing import Final, final

from dorehami.bots.memory import Memory
from dorehami.bots.rivals.habits import Habits
from dorehami.bots.trading.by_value import ValueTrader
from dorehami.bots.valuation import Valuation
from dorehami.engine.actions import Action
from dorehami.engine.bitsets import without
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import Player, State


@final
class HabitTrader(ValueTrader):
    def __init__(
        self, state: State, me: Player, memory: Memory, valuation: Valuation, habits: Habits
    ) -> None:
        super().__init__(state, me, memory, valuation, 0.0)
        self.habits: Final = habits

    def listed(self, deeds: int) -> float:
        total = 0.0
        for deed in self.state.board.squares_in(deeds):
            price = deed.half if self.state.transfer_cost(deed.bit) else deed.price
            total += price * (self.habits.stations if deed.kind.name == "station" else 1.0)
        return total

    def sets_price(self, held: int, moved: int) -> int:
        """The price of the colour sets among `held` that include one of the deeds `moved`."""
        sets = 0
        for deed in self.state.board.squares_in(moved):
            if deed.set_is_in(held) and deed.kind.name not in ("station", "utility"):
                sets |= deed.set
        return self.state.board.prices.of(sets)

    def surplus(self, rival: Player, give: int, get: int) -> float | None:
        """The most cash that it would add to this exchange, or None if its habits forbid the exchange."""
        habits, me = self.habits, self.me
        mine = self.sets_price(without(me.deeds, give) | get, get)
        theirs = self.sets_price(without(rival.deeds, get) | give, give)
        if (
            not habits.trades
            or (theirs and not habits.completes_sets)
            or (habits.only_set_for_set and not mine)
        ):
            return None
        broken = self.sets_price(me.deeds, give)
        got = (
            0.0
            if habits.counts_only_cash and give
            else habits.pays * self.listed(get) + habits.own_set * mine
        )
        return got - 2 * habits.own_set * broken - habits.asks * self.listed(give) - habits.rival_set * theirs

    def objection(self, offer: Offer) -> str:
        surplus = self.surplus(self.state.players[offer.by], offer.get.deeds, offer.give.deeds)
        if surplus is None or offer.get.tokens:
            return "need_it"
        paid = offer.get.cash - offer.give.cash
        if paid > max(0.0, self.me.cash - self.habits.reserve * self.valuation.average_price):
            return "need_cash"
        return "" if paid < surplus else "too_little"

    def propose(self) -> Action | None:
        state, memory, habits = self.state, self.memory, self.habits
        if state.turns < memory.no_offers_before_turn or not habits.trades:
            return None
        memory.no_offers_before_turn = state.turns + habits.rounds_between_offers * len(state.players)
        swaps = self.valuation.swaps(self.me)
        if not swaps:
            return None
        swap = swaps[memory.random_below(len(swaps))]
        surplus = self.surplus(swap.rival, swap.give, swap.get)
        if surplus is None:
            return None
        spare = max(0.0, self.me.cash - habits.reserve * self.valuation.average_price)
        kept = abs(surplus) * (1 + memory.random_below(6)) / 10
        paid = int(min(spare, surplus - kept)) // state.board.note * state.board.note
        if self.is_new_offer(swap, paid) and self.is_allowed(swap, paid):
            return self.make_offer(swap, paid)
        return None
