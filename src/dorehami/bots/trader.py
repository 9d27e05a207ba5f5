"""Making and answering offers, as a club player does: both sides should gain about alike."""

from typing import Final

from dorehami.bots.appraiser import Appraiser, Swap
from dorehami.bots.memory import Ask, Memory
from dorehami.engine.actions import ACCEPT, NO_ID, OFFER, REJECT, WITHDRAW, Action, Bundle
from dorehami.engine.core import trades
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import TO_ROLL, Debt

ENVY: Final = 0.8  # of the other side's gain, the least that it wants for itself
ROUNDS_BEFORE_ASKING_AGAIN: Final = 6


def offer_of(swap: Swap, paid: int) -> Action:
    give, get = Bundle(swap.give, max(paid, 0), 0), Bundle(swap.get, max(-paid, 0), 0)
    return Action(OFFER, swap.rival.seat, NO_ID, "", give, get)


class Abstainer:
    """Turns every offer down, and makes none."""

    def __init__(self, state: State, me: Player, memory: Memory) -> None:
        self.state: Final = state
        self.me: Final = me
        self.memory: Final = memory

    def attend(self) -> Action | None:
        """An offer to answer comes before anything else."""
        for offer in self.state.offers:
            if offer.to == self.me.seat:
                return self.answer(offer)
        return None

    def answer(self, offer: Offer) -> Action:
        return self.reject(offer, "standing_in")

    def reject(self, offer: Offer, remark: str) -> Action:
        self.memory.remark = remark
        return Action(REJECT, offer.by)

    def propose(self) -> Action | None:
        return None

    def promised(self) -> int:
        """The cash that its open offers would cost."""
        total = 0
        for offer in self.state.offers:
            if offer.by == self.me.seat:
                total += offer.give.cash
        return total


class Trader(Abstainer):
    def __init__(self, state: State, me: Player, memory: Memory, appraiser: Appraiser, envy: float) -> None:
        super().__init__(state, me, memory)
        self.appraiser: Final = appraiser
        self.envy: Final = envy
        self.margin: Final = 0.1 * appraiser.unit

    def attend(self) -> Action | None:
        answer = super().attend()
        if answer is None and self.state.pending is TO_ROLL:
            # An offer that has stood for a round was priced for a game that has moved on.
            for offer in self.state.offers:
                if offer.by == self.me.seat:
                    return Action(WITHDRAW, offer.to)
        return answer

    # Answering

    def answer(self, offer: Offer) -> Action:
        if trades.terms_refusal(self.state, offer):
            return self.reject(offer, "not_now")
        objection = self.objection_at_time(offer) if self.state.time_called else self.objection(offer)
        return self.reject(offer, objection) if objection else Action(ACCEPT, offer.by, offer.id)

    def objection_at_time(self, offer: Offer) -> str:
        """G14: the game ends with this turn, so only printed prices count."""
        balance = offer.give.cash - offer.get.cash - self.state.transfer_cost(offer.give.deeds)
        balance += 2 * self.state.raisable(offer.give.deeds)
        for deed in self.state.board.squares_in(offer.get.deeds):
            balance -= deed.price
        return "" if balance > 0 else "too_little"

    def gains(self, offer: Offer) -> tuple[float, float]:
        """Of this bot, which the offer is to, and of the offerer."""
        appraiser, paid = self.appraiser, offer.get.cash - offer.give.cash
        # A token is worth less to buy than to sell, so that none is passed back and forth at a profit.
        tokens = appraiser.token_worth * (0.6 * offer.give.tokens - offer.get.tokens)
        mine = appraiser.gain(self.me, offer.get.deeds, offer.give.deeds, paid)
        theirs = appraiser.gain(self.state.players[offer.by], offer.give.deeds, offer.get.deeds, -paid)
        return mine + tokens, theirs - tokens

    def objection(self, offer: Offer) -> str:
        """The remark to refuse with, or none."""
        mine, theirs = self.gains(offer)
        if self.leaves_short(offer):
            return "need_cash"
        if mine >= self.margin and mine >= self.envy * theirs:
            return ""
        return self.complaint(offer, mine >= self.margin)

    def leaves_short(self, offer: Offer) -> bool:
        paid, step = offer.get.cash - offer.give.cash, self.state.pending
        owed = step.bill.amount if isinstance(step, Debt) and step.seat == self.me.seat else 0
        return paid > 0 and self.me.cash - paid < owed + self.appraiser.reserve(self.me) // 2

    def complaint(self, offer: Offer, gains: bool) -> str:
        appraiser, me = self.appraiser, self.me
        if appraiser.completes_set(self.state.players[offer.by].deeds & ~offer.give.deeds, offer.get.deeds):
            return "your_set"
        if gains:
            return "helps_you_more"
        if offer.get.cash:
            return "too_dear"
        loss = -appraiser.gain(me, offer.get.deeds, 0, 0)
        return "need_it" if loss > 3 * self.state.raisable(offer.get.deeds) > 0 else "too_little"

    # Proposing

    def propose(self) -> Action | None:
        state, memory = self.state, self.memory
        if state.turns < memory.quiet_until or state.time_called:
            return None
        swaps = self.appraiser.swaps(self.me)
        # Once every deed is sold, what is worth offering changes only slowly.
        rounds = 1 if state.unowned() else 3
        memory.quiet_until = state.turns + rounds * len(state.players) + 1
        best: Swap | None = None
        best_gain, best_paid = self.margin, 0
        spare = self.me.cash - self.appraiser.reserve(self.me) if swaps else 0
        for swap in swaps:
            if not swap.give and spare < state.board.prices.of(swap.get):
                continue
            paid, mine, theirs = self.even_terms(swap, max(0, spare))
            fair = theirs >= self.margin and theirs >= ENVY * mine and mine >= self.envy * theirs
            if fair and mine > best_gain and self.is_fresh(swap, paid) and self.is_allowed(swap, paid):
                best, best_gain, best_paid = swap, mine, paid
        return None if best is None else self.ask(best, best_paid)

    def even_terms(self, swap: Swap, most: int) -> tuple[int, float, float]:
        """The cash that splits the gain evenly, as far as either side can pay it, and the two gains."""
        appraiser, me, rival, note = self.appraiser, self.me, swap.rival, self.state.board.note
        least = -max(0, rival.cash - appraiser.reserve(rival))
        my_deeds = appraiser.appraise(me.deeds & ~swap.give | swap.get)
        their_deeds = appraiser.appraise(rival.deeds & ~swap.get | swap.give)
        my_cash = me.cash - self.state.transfer_cost(swap.get)
        their_cash = rival.cash - self.state.transfer_cost(swap.give)
        my_start, their_start = appraiser.standing(me), appraiser.standing(rival)
        paid, slope = 0, 2.6  # cash is worth more than its face to someone with a set to build on
        for attempt in range(4):
            mine = my_deeds.worth(my_cash - paid) - my_start
            theirs = their_deeds.worth(their_cash + paid) - their_start
            wanted = max(least, min(most, paid + int((mine - theirs) / slope))) // note * note
            if attempt == 3 or mine + theirs < 0 or abs(wanted - paid) < self.margin / 2:
                break
            paid = wanted
        return paid, mine, theirs

    def is_fresh(self, swap: Swap, paid: int) -> bool:
        """A refused swap comes again only on better terms, or much later on other ones."""
        recent = self.state.turns - ROUNDS_BEFORE_ASKING_AGAIN * len(self.state.players)
        for ask in self.memory.asks:
            if ask.is_of(swap) and (
                ask.paid == paid or (ask.turn >= recent and paid < ask.paid + self.margin)
            ):
                return False
        return True

    def is_allowed(self, swap: Swap, paid: int) -> bool:
        return not trades.refusal(self.state, self.me, offer_of(swap, paid))

    def ask(self, swap: Swap, paid: int) -> Action:
        self.memory.note(Ask(swap.rival.seat, swap.give, swap.get, paid, self.state.turns))
        return offer_of(swap, paid)
