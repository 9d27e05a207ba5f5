"""A swap whose price `hard` is searching for."""

from typing import Final, final

from dorehami.bots.neural_network import approximate_exp
from dorehami.bots.trading.by_value import FAIR_SHARE
from dorehami.bots.valuation import Swap, Valuation
from dorehami.engine.core.state import Player
from dorehami.threads import let_other_threads_run


@final
class PricedSwap:
    """A swap, and how a rival who trades by value would see it at any price."""

    def __init__(self, valuation: Valuation, me: Player, swap: Swap, most: int) -> None:
        let_other_threads_run()
        state, rival = valuation.state, swap.rival
        self.swap: Final = swap
        self.note: Final[int] = state.board.note
        self.my_deeds: Final = valuation.value_of(swap.my_deeds_after(me))
        self.their_deeds: Final = valuation.value_of(swap.rival_deeds_after())
        self.my_cash: Final[int] = me.cash - state.transfer_cost(swap.get)
        self.their_cash: Final[int] = rival.cash - state.transfer_cost(swap.give)
        self.my_worth_before: Final[float] = valuation.current_worth(me)
        self.their_worth_before: Final[float] = valuation.current_worth(rival)
        self.most: Final[int] = min(self.my_cash, most)
        self.least: Final[int] = -self.their_cash
        prices = state.board.prices.of(swap.deeds())
        # People want more than an even split, and they differ more from each other when more is at stake.
        self.reluctance: Final[float] = 0.1 * (valuation.average_price + prices)
        stakes = abs(self.my_gain(0)) + abs(self.their_gain(0))
        self.spread: Final[float] = 0.1 * valuation.average_price + 0.08 * (prices + stakes)
        self.chance_ruled_out = 0.0  # A refusal at one price rules out all lower prices.
        # These are the best price so far, its score, and whether a rival like `hard` would take it.
        self.paid = 0
        self.score = -1.0
        self.suits_hard = False

    def my_gain(self, paid: int) -> float:
        return self.my_deeds.worth(self.my_cash - paid) - self.my_worth_before

    def their_gain(self, paid: int) -> float:
        return self.their_deeds.worth(self.their_cash + paid) - self.their_worth_before

    def appeal(self, paid: int) -> float:
        """How good the price is for the rival, in units of `spread`. At 0 it is taken half the time."""
        return (
            self.their_gain(paid) - FAIR_SHARE * max(0.0, self.my_gain(paid)) - self.reluctance
        ) / self.spread

    def chance_taken(self, paid: int) -> float:
        taken = 1 / (1 + approximate_exp(-1.7 * self.appeal(paid)))
        return max(0.0, taken - self.chance_ruled_out) / (1.0001 - self.chance_ruled_out)

    def round_figure(self) -> int:
        return 5 if self.note == 1 else self.note

    def price_for(self, appeal: float) -> int:
        """The least cash that has this appeal, or else all the cash that can be paid."""
        low, high = self.least // self.note, self.most // self.note
        while high - low > 1:
            middle = (low + high) // 2
            if self.appeal(middle * self.note) >= appeal:
                high = middle
            else:
                low = middle
        round_figure = self.round_figure()
        return min(self.most // self.note * self.note, -(-high * self.note // round_figure) * round_figure)
