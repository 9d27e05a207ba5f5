"""A beginner at Championspoly: hoards cash, bids low, and spends a star token at the first chance."""

from typing import final

from dorehami.bots.championspoly.medium import Manager
from dorehami.engine.championspoly.board import ChampionspolySquare
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.core.board import Square
from dorehami.engine.core.steps import Auction


@final
class Fan(Manager):
    def budget(self) -> int:
        return self.me.cash - int(1.5 * self.scout.unit)

    def wants(self, deed: Square) -> bool:
        return deed.price <= self.budget()

    def bid_limit(self, auction: Auction) -> int:
        return min(auction.square.price * 4 // 5, self.budget())

    def pays_to_play(self) -> bool:
        return False

    def wants_star(self) -> bool:
        return False

    def spends_star(self, match: Match, club: ChampionspolySquare) -> bool:
        return True
