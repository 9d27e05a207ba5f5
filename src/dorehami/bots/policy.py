"""One seat's way of playing one game, and the buying and bidding that both games share."""

from typing import Final

from dorehami.bots.appraiser import Appraiser
from dorehami.bots.memory import Memory
from dorehami.bots.trader import Abstainer
from dorehami.engine.actions import BANKRUPT, BID, BUY, DECLINE, PASS, PAY, Action
from dorehami.engine.core.board import Square
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import TO_END, TO_ROLL, Auction, Buy, Debt, Step


class Policy:
    def choose(self) -> Action:
        raise NotImplementedError


class Routine(Policy):
    """Answers each kind of decision with a method of its own. It reads nothing that a player cannot see."""

    def __init__(self, state: State, seat: int, memory: Memory, appraiser: Appraiser) -> None:
        self.state: Final = state
        self.me: Final[Player] = state.players[seat]
        self.memory: Final = memory
        self.appraiser: Final = appraiser
        self.trader = Abstainer(state, self.me, memory)
        self.limit = 0
        self.limit_for = 0  # the auction, and the count of changes, that the limit was set at
        self.limit_at = 0

    def choose(self) -> Action:
        if self.state.offers:
            answer = self.trader.attend()
            if answer is not None:
                return answer
        step = self.state.pending
        if step is TO_ROLL:
            return self.on_roll()
        if step is TO_END:
            return self.on_end()
        if isinstance(step, Buy):
            return self.funded(step.deed.price, BUY.action) if self.wants(step.deed) else DECLINE.action
        if isinstance(step, Auction):
            return self.on_auction(step)
        if isinstance(step, Debt):
            return self.on_debt(step.bill.amount)
        return self.on_other(step)

    def on_auction(self, auction: Auction) -> Action:
        limit, note = self.bid_limit(auction), self.state.board.note
        if auction.least > limit:
            return PASS.action
        bid = max(auction.least, min(self.jump(auction, limit), limit, self.me.cash) // note * note)
        return self.funded(bid, Action(BID, bid))

    def jump(self, auction: Auction, limit: int) -> int:
        """A jump keeps an auction short, and an uneven one hides the limit."""
        return max(self.opening(auction), auction.least + self.memory.below((limit - auction.least) // 3 + 1))

    def opening(self, auction: Auction) -> int:
        """Below half its price a deed pays for itself at the bank, so nobody lets it go for that."""
        return auction.square.half if auction.sells_deed else 0

    def on_debt(self, amount: int) -> Action:
        me = self.me
        if me.cash >= amount:
            return PAY.action
        if self.state.means(me) < amount:
            return BANKRUPT.action
        return self.raise_cash(amount - me.cash)

    def funded(self, cost: int, action: Action) -> Action:
        """The action, or a step toward paying for it. The cost must be within `budget`."""
        return action if self.me.cash >= cost else self.raise_cash(cost - self.me.cash)

    def wants(self, deed: Square) -> bool:
        return deed.price <= self.budget()

    def bid_limit(self, auction: Auction) -> int:
        if self.limit_for != auction.id or self.limit_at != self.state.changes:
            self.limit = min(int(self.appraiser.deed_limit(self.me, auction.square)), self.budget())
            self.limit_for, self.limit_at = auction.id, self.state.changes
        return self.limit

    def budget(self) -> int:
        """The most that it would spend now, raising cash if need be."""
        raise NotImplementedError

    def raise_cash(self, need: int) -> Action:
        """The least harmful next step toward this much more cash, which must be within reach."""
        raise NotImplementedError

    def on_roll(self) -> Action:
        raise NotImplementedError

    def on_end(self) -> Action:
        raise NotImplementedError

    def on_other(self, step: Step) -> Action:
        raise NotImplementedError
