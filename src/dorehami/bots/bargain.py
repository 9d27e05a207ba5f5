"""A deal that `hard` is pricing."""

from typing import Final, final

from dorehami.bots.appraiser import Appraiser, Swap
from dorehami.bots.network import grow
from dorehami.bots.trader import ENVY
from dorehami.engine.core.state import Player


@final
class Bargain:
    """A swap, and what a club player in the rival's seat would make of it at any price."""

    def __init__(self, appraiser: Appraiser, me: Player, swap: Swap, most: int) -> None:
        state, rival = appraiser.state, swap.rival
        self.swap: Final = swap
        self.note: Final[int] = state.board.note
        self.mine: Final = appraiser.appraise(me.deeds & ~swap.give | swap.get)
        self.theirs: Final = appraiser.appraise(rival.deeds & ~swap.get | swap.give)
        self.my_cash: Final[int] = me.cash - state.transfer_cost(swap.get)
        self.their_cash: Final[int] = rival.cash - state.transfer_cost(swap.give)
        self.my_start: Final[float] = appraiser.standing(me)
        self.their_start: Final[float] = appraiser.standing(rival)
        self.most: Final[int] = min(self.my_cash, most)
        self.least: Final[int] = -self.their_cash
        prices = state.board.prices.of(swap.give | swap.get)
        # People want more than an even split for the bother, and differ more the more is at stake.
        self.reluctance: Final[float] = 0.1 * (appraiser.unit + prices)
        stakes = abs(self.my_gain(0)) + abs(self.their_gain(0))
        self.spread: Final[float] = 0.1 * appraiser.unit + 0.08 * (prices + stakes)
        self.refused = 0.0  # the chance that was ruled out by refusals
        self.paid = 0  # the best price so far, then how good it is and whether a shrewd rival would take it
        self.score = -1.0
        self.suits_shrewd = False

    def my_gain(self, paid: int) -> float:
        return self.mine.worth(self.my_cash - paid) - self.my_start

    def their_gain(self, paid: int) -> float:
        return self.theirs.worth(self.their_cash + paid) - self.their_start

    def appeal(self, paid: int) -> float:
        """To the rival, in spreads: at 0 it is as likely to be taken as not."""
        return (self.their_gain(paid) - ENVY * max(0.0, self.my_gain(paid)) - self.reluctance) / self.spread

    def chance(self, paid: int) -> float:
        taken = 1 / (1 + grow(-1.7 * self.appeal(paid)))
        return max(0.0, taken - self.refused) / (1.0001 - self.refused)

    def round_figure(self) -> int:
        return 5 if self.note == 1 else self.note

    def price_for(self, appeal: float) -> int:
        """The least cash that has this appeal, or the most that there is."""
        low, high = self.least // self.note, self.most // self.note
        while high - low > 1:
            middle = (low + high) // 2
            if self.appeal(middle * self.note) >= appeal:
                high = middle
            else:
                low = middle
        round_figure = self.round_figure()
        return min(self.most // self.note * self.note, -(-high * self.note // round_figure) * round_figure)
