"""How `hard` trades: it prices a deal by its chance of winning, and guesses what the other side will take.

A rival may appraise as a club player does, give or take, or be shrewd and answer as this bot would. Their
answers show which. Each refusal rules the meaner terms out, so the bot concedes step by step, and stops where
the deal no longer helps it.
"""

from typing import Final, final

from dorehami.bots.appraiser import Appraiser, Swap
from dorehami.bots.bargain import Bargain
from dorehami.bots.foresight import Foresight, edge
from dorehami.bots.memory import Ask, Guess, Memory
from dorehami.bots.trader import Trader
from dorehami.engine.actions import Action
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import NOBODY

SHORTLIST: Final = 5
CONCESSIONS: Final[list[float]] = [-1.5, -0.7, 0.7, 1.5, 2.5]  # in spreads of the guess
SETTLED: Final = 6  # rounds after which a refusal no longer tells much
OFFERS_A_TURN: Final = 2
BACK_OFF: Final = 0.6  # rounds of further silence for each refusal in a row
UNLIKELY: Final = 0.04  # a chance too small to plan for
WORTH_ASKING: Final = 0.012  # the least edge, times the chance that the offer is taken

# The edge that a deal must give, and how many times its own gain the rival's may be. The other side's terms
# may have been searched for the forecast's errors, so they must clear more than its own.
EDGE_TO_PROPOSE: Final = 0.02
RIVAL_GAIN_TO_PROPOSE: Final = 4.0
EDGE_TO_ACCEPT: Final = 0.08
RIVAL_GAIN_TO_ACCEPT: Final = 2.0


def is_good(before: list[float], after: list[float], seat: int, rival: int, answering: bool) -> bool:
    """For the seat's own chance, and not by making the rival's race much easier than its own."""
    least = EDGE_TO_ACCEPT if answering else EDGE_TO_PROPOSE
    envy = RIVAL_GAIN_TO_ACCEPT if answering else RIVAL_GAIN_TO_PROPOSE
    mine, theirs = after[seat] - before[seat], after[rival] - before[rival]
    return edge(before[seat], after[seat]) > least and theirs < envy * mine


@final
class Negotiator(Trader):
    def __init__(
        self, state: State, me: Player, memory: Memory, appraiser: Appraiser, sight: Foresight
    ) -> None:
        super().__init__(state, me, memory, appraiser, 0.0)
        self.sight: Final = sight

    def is_sound(self, mine: float, theirs: float) -> bool:
        """The forecast errs, and a patient rival can find where. Plain arithmetic must not object either."""
        return mine > 0.4 * max(0.0, theirs) - 0.5 * self.appraiser.unit

    # Answering

    def answer(self, offer: Offer) -> Action:
        answer = super().answer(offer)
        if (
            self.memory.remark not in ("", "not_now")
            and self.may_ask(offer.by)
            and not self.state.time_called
        ):
            counter = self.counter(offer)
            if counter is not None:
                self.memory.remark = "close"
                return counter
        return answer

    def objection(self, offer: Offer) -> str:
        before, after = self.sight.chances(self.sight.suppose()), self.sight.after_trade(offer)
        seat, (mine, theirs) = self.me.seat, self.gains(offer)
        windfall = mine > 0 and not offer.get.deeds and not offer.get.tokens and not offer.get.cash
        if windfall or (self.is_sound(mine, theirs) and is_good(before, after, seat, offer.by, True)):
            return ""
        if self.leaves_short(offer):
            return "need_cash"
        if after[seat] > before[seat] and before[offer.by] > max(0.5, 2 * before[seat]):
            return "you_lead"
        return self.complaint(offer, after[seat] > before[seat] and mine > 0)

    def counter(self, offer: Offer) -> Action | None:
        """The same deeds at its own price, if that is near the price offered."""
        if offer.give.tokens or offer.get.tokens or not offer.give.deeds | offer.get.deeds:
            return None
        swap = Swap(self.state.players[offer.by], offer.get.deeds, offer.give.deeds)
        asked, note = offer.get.cash - offer.give.cash, self.state.board.note
        reach = max(
            self.appraiser.unit, 0.5 * (abs(asked) + self.state.board.prices.of(swap.give | swap.get))
        )
        for part in range(1, 5):
            paid = asked - max(1, int(reach * part / 4) // (5 * note)) * 5 * note
            back = Offer(
                0, offer.by, offer.to, offer.give.with_cash(max(-paid, 0)), offer.get.with_cash(max(paid, 0))
            )
            if self.is_fresh(swap, paid) and self.is_allowed(swap, paid) and not self.objection(back):
                return self.ask(swap, paid)
        return None

    # Proposing

    def was_taken(self, ask: Ask) -> bool:
        return bool(self.me.deeds & ask.get or self.state.players[ask.rival].deeds & ask.give)

    def awaits(self, rival: int) -> bool:
        return any(offer.by == self.me.seat and offer.to == rival for offer in self.state.offers)

    def may_ask(self, rival: int) -> bool:
        """Once a round at most, and less often the more it has been turned down."""
        refusals, last = 0, NOBODY
        for ask in reversed(self.memory.asks):
            if ask.rival == rival:
                if self.was_taken(ask):
                    break
                refusals, last = refusals + 1, max(last, ask.turn)
            elif last == NOBODY and ask.turn < self.state.turns - 100:
                break
        if self.awaits(rival):
            return False
        rounds = min(int(refusals * BACK_OFF), 8) + 1
        return last == NOBODY or self.state.turns >= last + rounds * (1 + len(self.state.others(rival)))

    def propose(self) -> Action | None:
        state, memory = self.state, self.memory
        self.learn()
        if state.turns < memory.quiet_until or state.time_called:
            return None
        before = self.sight.chances(self.sight.suppose())
        best: Bargain | None = None
        for rival in state.others(self.me.seat):
            found = self.search(rival, before) if self.may_ask(rival.seat) else None
            if found is not None and (best is None or found.score > best.score):
                best = found
        asked_now = [ask for ask in memory.asks[-2:] if ask.turn == state.turns]
        if best is None or best.score < WORTH_ASKING or len(asked_now) + 1 >= OFFERS_A_TURN:
            memory.quiet_until = state.turns + 1
        if best is None or best.score < WORTH_ASKING:
            return None
        action = self.ask(best.swap, best.paid)
        memory.guesses.append(Guess(memory.asks[-1], best.chance(best.paid), best.suits_shrewd))
        return action

    def learn(self) -> None:
        """From its offers that are no longer open."""
        memory, guesses = self.memory, self.memory.guesses
        memory.guesses = []
        for guess in guesses:
            if self.awaits(guess.ask.rival):
                memory.guesses.append(guess)
            else:
                rival = guess.ask.rival
                memory.shrewd[rival] = guess.revise(memory.shrewd[rival], self.was_taken(guess.ask))

    def search(self, rival: Player, before: list[float]) -> Bargain | None:
        """One lot each way or cash alone; then a further lot on the best; then the price of the very best."""
        ours, theirs = self.appraiser.lots(self.me), self.appraiser.lots(rival)
        swaps = [Swap(rival, give, get) for give in [0, *ours] for get in [0, *theirs]]
        found = self.shortlist(
            [swap for swap in swaps if self.appraiser.is_worth_a_look(self.me, swap)], [], before
        )
        if found and found[0].score > 0:
            lead = found[0].swap
            wider = [Swap(rival, lead.give | lot, lead.get) for lot in ours if not lot & lead.give]
            wider += [Swap(rival, lead.give, lead.get | lot) for lot in theirs if not lot & lead.get]
            found = self.shortlist(wider, found, before)
        best: Bargain | None = None
        for bargain in found:
            for concession in CONCESSIONS:
                self.weigh(bargain, bargain.price_for(concession), before)
            if self.memory.shrewd[rival.seat] > UNLIKELY:
                self.weigh(bargain, self.shrewd_price(bargain, before), before)
            if bargain.score > 0 and (best is None or bargain.score > best.score):
                best = bargain
        return best

    def shortlist(self, swaps: list[Swap], found: list[Bargain], before: list[float]) -> list[Bargain]:
        most = self.me.cash - self.promised()
        for swap in swaps:
            bargain = Bargain(self.appraiser, self.me, swap, most)
            if bargain.most < bargain.least:
                continue
            appeal, last = 0.0, self.memory.last_ask(swap)
            if last is not None and self.state.turns < last.turn + SETTLED * len(self.state.players):
                bargain.refused = bargain.chance(last.paid)
                appeal = max(0.0, bargain.appeal(last.paid) + 0.7)
            self.weigh(bargain, bargain.price_for(appeal), before)
            if bargain.score > -1:
                found.append(bargain)
        return sorted(found, key=lambda bargain: -bargain.score)[:SHORTLIST]

    def suits_shrewd(self, bargain: Bargain, paid: int, before: list[float], after: list[float]) -> bool:
        sound = self.is_sound(bargain.their_gain(paid), bargain.my_gain(paid))
        return sound and is_good(before, after, bargain.swap.rival.seat, self.me.seat, True)

    def shrewd_price(self, bargain: Bargain, before: list[float]) -> int:
        """The least cash that a shrewd rival would take, or the most that there is."""
        step = bargain.round_figure()
        low, high = bargain.least // step, bargain.most // step
        while high - low > 1:
            middle = (low + high) // 2
            paid = middle * step
            if self.suits_shrewd(bargain, paid, before, self.sight.after_swap(bargain.swap, paid)):
                high = middle
            else:
                low = middle
        return high * step

    def weigh(self, bargain: Bargain, paid: int, before: list[float]) -> None:
        """Keeps this price if its gain, times the chance that it is taken, is the best so far."""
        swap, seat = bargain.swap, self.me.seat
        shrewd = self.memory.shrewd[swap.rival.seat]
        chance = (1 - shrewd) * bargain.chance(paid)
        if max(chance, shrewd) < UNLIKELY or bargain.my_gain(paid) < -3 * self.appraiser.unit:
            return
        if not self.is_fresh(swap, paid) or not self.is_allowed(swap, paid):
            return
        after = self.sight.after_swap(swap, paid)
        suits = self.suits_shrewd(bargain, paid, before, after)
        gain = edge(before[seat], after[seat]) - EDGE_TO_PROPOSE
        if is_good(before, after, seat, swap.rival.seat, False):
            score = gain * (chance + shrewd if suits else chance)
        else:
            score = max(-0.99, min(0.0, gain))
        if score > bargain.score:
            bargain.paid, bargain.score, bargain.suits_shrewd = paid, score, suits
