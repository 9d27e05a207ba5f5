"""How likely a rival is to take a swap, at any price."""

from typing import Final, final

from dorehami.bots.trading.tastes import TASTE_PRIOR, LikelyTaste, Side, Taste, ramp
from dorehami.bots.valuation import Swap, Valuation
from dorehami.engine.bitsets import count, includes, more_than_one, without
from dorehami.engine.core.state import Player
from dorehami.threads import let_other_threads_run

MOST_HALVINGS: Final = 24


def _side(valuation: Valuation, moved: int, giver: int, taker: int) -> Side:
    """`giver` has the deeds held before the trade, and `taker` those held after it."""
    side, unit = Side(), valuation.average_price
    side.deeds, side.count = valuation.printed(moved) / unit, count(moved)
    for group in valuation.state.board.groups:
        if not moved & group.set:
            continue
        price = valuation.printed(moved & group.set) / unit
        if includes(giver, group.set):
            side.breaking += price
        elif more_than_one(giver & group.set):
            side.leaving += price
        if includes(taker, group.set):
            whole = valuation.state.board.prices.of(group.set) / unit
            if group.set in valuation.colour_sets():
                side.sets, side.completing = side.sets + whole, side.completing + price
            else:
                side.other_groups += whole
        elif without(taker, moved) & group.set:
            side.joining += price
    return side


@final
class Reaction:
    """What a rival of one taste makes of the deeds, before the cash is counted."""

    def __init__(self, taste: Taste, weight: float, theirs: Side, ours: Side) -> None:
        got, given = taste.value_got(theirs), taste.value_given(ours)
        self.taste: Final = taste
        self.weight: Final = weight
        self.balance: Final[float] = got - given - taste.margin
        # No rival is just like a taste, and they differ more when more is at stake.
        self.spread: Final[float] = 0.15 + 0.2 * given + 0.1 * got


@final
class Price:
    """A price, and what else turns on it, in average prices."""

    def __init__(
        self, paid: float, my_balance: float, my_bonus: float, their_bonus: float, left: float
    ) -> None:
        self.paid: Final = paid
        self.my_balance: Final = (
            my_balance  # This is by printed prices, and a bonus is what sets add to those.
        )
        self.my_bonus: Final = my_bonus
        self.their_bonus: Final = their_bonus
        self.left: Final = left  # The rival would have this much cash left.
        self.spread: Final[float] = 0.12 * (abs(my_bonus) + abs(their_bonus))

    def chance_with(self, reaction: Reaction) -> float:
        taste, margin, spread = reaction.taste, self.paid + reaction.balance, reaction.spread
        if taste.optimism > 0:
            margin += taste.optimism * self.their_bonus
            margin -= taste.envy * max(0.0, self.my_balance + taste.optimism * self.my_bonus)
            spread += self.spread
        chance = ramp(margin / spread)
        return chance * ramp((self.left - taste.reserve) / 0.3) if self.paid < 0 else chance


@final
class PricedSwap:
    def __init__(self, valuation: Valuation, me: Player, swap: Swap, tastes: list[LikelyTaste]) -> None:
        """`me` may be from a copy of the game, with deeds that are still to be bought."""
        let_other_threads_run()
        state, rival = valuation.state, swap.rival
        mine, theirs = swap.my_deeds_after(me), swap.rival_deeds_after()
        self.swap: Final = swap
        self.unit: Final[float] = valuation.average_price
        self.step: Final[int] = 5 if state.board.note == 1 else state.board.note  # Prices are round figures.
        self.my_deeds: Final = valuation.value_of(mine)
        self.their_deeds: Final = valuation.value_of(theirs)
        self.my_cash: Final[int] = me.cash - state.transfer_cost(swap.get)
        self.their_cash: Final[int] = rival.cash - state.transfer_cost(swap.give)
        self.my_worth_before: Final[float] = valuation.value_of(me.deeds).worth(me.cash)
        self.their_worth_before: Final[float] = valuation.current_worth(rival)
        self.printed: Final[int] = valuation.printed(swap.get) - valuation.printed(swap.give)
        we_get = _side(valuation, swap.get, rival.deeds, mine)
        they_get = _side(valuation, swap.give, me.deeds, theirs)
        self.reactions: Final[list[Reaction]] = [
            Reaction(each.taste, each.weight, they_get, we_get)
            for each in tastes
            if not each.taste.forbids(they_get, we_get)
        ]

    def price(self, paid: int) -> Price:
        unit, balance = self.unit, self.printed - paid
        mine = self.my_deeds.worth(self.my_cash - paid) - self.my_worth_before
        theirs = self.their_deeds.worth(self.their_cash + paid) - self.their_worth_before
        left = (self.their_cash + paid) / unit
        return Price(paid / unit, balance / unit, (mine - balance) / unit, (theirs + balance) / unit, left)

    def chance_taken(self, paid: int) -> float:
        price, chance = self.price(paid), 0.0
        for reaction in self.reactions:
            chance += reaction.weight * price.chance_with(reaction)
        return chance

    def chances_by_taste(self, paid: int) -> list[float]:
        """The last is for a rival who never trades."""
        price, chances = self.price(paid), [0.0] * len(TASTE_PRIOR)
        for reaction in self.reactions:
            chances[reaction.taste.number] = price.chance_with(reaction)
        return chances

    def price_for(self, chance: float, least: int, most: int) -> int:
        """About the least cash that is taken with this chance, or else the most. Both are round figures."""
        low, high = least // self.step - 1, most // self.step
        for _ in range(MOST_HALVINGS):
            if high - low <= 1 + abs(high) // 24:
                break
            middle = (low + high) // 2
            if self.chance_taken(middle * self.step) >= chance:
                high = middle
            else:
                low = middle
        return high * self.step
