"""What `hard` asks of the forecast: how would its chances stand if this or that happened?"""

from typing import Final, final

from dorehami.bots.appraiser import Swap
from dorehami.bots.forecast import Forecaster
from dorehami.engine.actions import Bundle
from dorehami.engine.core import trades
from dorehami.engine.core.board import Square
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import Debt

NO_CHANCE: Final = Chance()  # a supposed position is only read, never played
HALVINGS: Final = 5


def edge(before: float, after: float) -> float:
    """A change of chance against what was at stake, so that it means as much far ahead or behind."""
    middle = (before + after) / 2
    return (after - before) / (0.03 + middle * (1 - middle))


@final
class Foresight:
    def __init__(self, state: State, me: Player) -> None:
        self.state: Final = state
        self.me: Final = me
        self.forecaster: Final = Forecaster(state.board.game)

    def suppose(self) -> State:
        """A copy to change freely. A debt counts as paid, though that leaves the debtor's cash below zero."""
        twin, debt = self.state.copy(NO_CHANCE), self.state.pending
        if isinstance(debt, Debt):
            debtor = twin.players[debt.seat]
            paid = min(debt.bill.amount, debtor.cash + twin.raisable(debtor.deeds))
            debtor.cash -= paid
            if debt.bill.to >= 0:
                twin.players[debt.bill.to].cash += paid
        return twin

    def chances(self, twin: State) -> list[float]:
        return self.forecaster.chances(twin)

    def mine(self, twin: State) -> float:
        return self.forecaster.chances(twin)[self.me.seat]

    def after_trade(self, offer: Offer) -> list[float]:
        twin = self.suppose()
        twin.offers = []
        trades.exchange(twin, offer)
        return self.chances(twin)

    def after_swap(self, swap: Swap, paid: int) -> list[float]:
        give, get = Bundle(swap.give, max(paid, 0), 0), Bundle(swap.get, max(-paid, 0), 0)
        return self.after_trade(Offer(0, self.me.seat, swap.rival.seat, give, get))

    def if_sold(self, deed: Square, buyer: Player, price: int) -> float:
        twin = self.suppose()
        twin.players[buyer.seat].cash -= price
        twin.hand_over(deed, buyer.seat)
        return self.mine(twin)

    def outbids(self, deed: Square, rival: Player, price: int, their_means: int) -> bool:
        return self.if_sold(deed, self.me, price) > self.if_sold(deed, rival, min(price, their_means))

    def limit(self, deed: Square, rival: Player, their_means: int, least: int, most: int) -> int:
        """The price at which it would as soon see this rival have the deed, or 0 if that is below `least`."""
        if most < least or not self.outbids(deed, rival, least, their_means):
            return 0
        for _ in range(HALVINGS):
            middle = (least + most + 1) // 2
            if self.outbids(deed, rival, middle, their_means):
                least = middle
            else:
                most = middle
        return least
