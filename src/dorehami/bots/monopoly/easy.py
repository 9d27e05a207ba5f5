"""Monopoly's `easy` bot. It buys what its cash allows, hoards the rest, and builds late and little."""

from typing import final

from dorehami.bots.memory import Memory
from dorehami.bots.monopoly.medium import MediumBot
from dorehami.engine.actions import Action
from dorehami.engine.core.board import Square
from dorehami.engine.core.steps import Auction
from dorehami.engine.monopoly.board import HOTEL
from dorehami.engine.monopoly.state import MonopolyState


@final
class EasyBot(MediumBot):
    def __init__(self, state: MonopolyState, seat: int, memory: Memory) -> None:
        super().__init__(state, seat, memory, optimism=0.4)

    def budget(self) -> int:
        return self.me.cash - self.reserve()

    def wants(self, deed: Square) -> bool:
        return self.can_spend(deed.price)

    def bid_limit(self, auction: Auction) -> int:
        return min(auction.square.price * 4 // 5, self.budget()) if auction.sells_deed else 0

    def prefers_jail(self) -> bool:
        return False

    def improve(self) -> Action | None:
        state, me = self.monopoly, self.me
        spare = me.cash - self.trader.promised_cash() - int(2.5 * self.values.average_price)
        if me.deeds & state.mortgaged:
            return self.unmortgage(me.deeds & state.mortgaged, spare)
        improvement = self.best_improvement(HOTEL)
        return improvement.action() if improvement is not None and improvement.cost <= spare else None
