"""Championspoly's `easy` bot. It hoards cash, bids low, and spends a star token at the first chance."""

from typing import final

from dorehami.bots.championspoly.medium import MediumBot
from dorehami.bots.memory import Memory
from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Square
from dorehami.engine.core.steps import Auction


@final
class EasyBot(MediumBot):
    def __init__(self, state: ChampionspolyState, seat: int, memory: Memory) -> None:
        super().__init__(state, seat, memory, optimism=0.4)

    def budget(self) -> int:
        return self.me.cash - int(1.5 * self.values.average_price)

    def wants(self, deed: Square) -> bool:
        return deed.price <= self.budget()

    def bid_limit(self, auction: Auction) -> int:
        return min(auction.square.price * 4 // 5, self.budget())

    def should_pay_bail(self) -> bool:
        return False

    def wants_star(self) -> bool:
        return False

    def spends_star(self, match: Match, club: ChampionspolySquare) -> bool:
        return True
