"""Rivals that play as `medium` does, but keep cash, bid and trade by their habits."""

from typing import Final, final

from dorehami.bots.base_bot import BaseBot
from dorehami.bots.championspoly.medium import MediumBot as ChampionspolyMedium
from dorehami.bots.memory import Memory
from dorehami.bots.monopoly.medium import MediumBot as MonopolyMedium
from dorehami.bots.rivals.habits import Habits
from dorehami.bots.rivals.trader import HabitTrader
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Square
from dorehami.engine.core.state import State
from dorehami.engine.core.steps import Auction
from dorehami.engine.monopoly.state import MonopolyState


def _bid_limit(bot: BaseBot, habits: Habits, deed: Square) -> int:
    interest = habits.stations if deed.kind.name == "station" else 1.3 if bot.me.deeds & deed.set else 1.0
    return min(int(habits.bids * interest * deed.price), bot.budget())


@final
class MonopolyRival(MonopolyMedium):
    def __init__(self, state: MonopolyState, seat: int, memory: Memory, habits: Habits) -> None:
        super().__init__(state, seat, memory)
        self.habits: Final = habits

    def reserve(self) -> int:
        return int(self.habits.reserve * self.values.average_price)

    def budget(self) -> int:
        return super().budget() if self.habits.mortgages else self.me.cash - self.reserve()

    def wants(self, deed: Square) -> bool:
        return self.can_spend(deed.price)

    def bid_limit(self, auction: Auction) -> int:
        if auction.sells_deed:
            return _bid_limit(self, self.habits, auction.square)
        return super().bid_limit(auction) if self.habits.bids else 0


@final
class ChampionspolyRival(ChampionspolyMedium):
    def __init__(self, state: ChampionspolyState, seat: int, memory: Memory, habits: Habits) -> None:
        super().__init__(state, seat, memory)
        self.habits: Final = habits

    def budget(self) -> int:
        return self.me.cash - int(0.5 * self.habits.reserve * self.values.average_price)

    def bid_limit(self, auction: Auction) -> int:
        return _bid_limit(self, self.habits, auction.square)


def create_rival(state: State, seat: int, memory: Memory, habits: Habits) -> BaseBot:
    bot: BaseBot
    if isinstance(state, MonopolyState):
        bot = MonopolyRival(state, seat, memory, habits)
    else:
        assert isinstance(state, ChampionspolyState)
        bot = ChampionspolyRival(state, seat, memory, habits)
    bot.trader = HabitTrader(state, bot.me, memory, bot.valuation, habits)
    return bot
