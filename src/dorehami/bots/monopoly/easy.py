"""A beginner at Monopoly: buys what cash allows, hoards the rest, and builds late and little."""

from typing import final

from dorehami.bots.monopoly import works
from dorehami.bots.monopoly.medium import Landlord
from dorehami.engine.actions import Action
from dorehami.engine.core.steps import Auction
from dorehami.engine.monopoly.board import HOTEL


@final
class Lodger(Landlord):
    def budget(self) -> int:
        return self.me.cash - self.reserve()

    def bid_limit(self, auction: Auction) -> int:
        return min(auction.square.price * 4 // 5, self.budget()) if auction.sells_deed else 0

    def likes_jail(self) -> bool:
        return False

    def improve(self) -> Action | None:
        state, me = self.estate, self.me
        spare = me.cash - self.trader.promised() - int(2.5 * self.surveyor.unit)
        if me.deeds & state.mortgaged:
            return self.lift(me.deeds & state.mortgaged, spare)
        work = works.best_work(state, self.surveyor.chart, me.seat, self.sets(), HOTEL)
        return work.action() if work is not None and work.cost <= spare else None
