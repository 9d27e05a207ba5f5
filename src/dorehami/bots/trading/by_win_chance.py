"""How `hard` trades: it prices a deal by its chance of winning, and guesses what the other side will take.

A rival may trade roughly by value, as `medium` does, or may answer as `hard` would. Their answers show which.
Each refusal rules out the lower prices, so the bot concedes step by step, and stops where the deal no longer
helps it.
"""

from typing import Final, final

from dorehami.bots.memory import AnswerForecast, Memory, PastOffer
from dorehami.bots.trading.by_value import ValueTrader
from dorehami.bots.trading.priced_swap import PricedSwap
from dorehami.bots.valuation import Swap, Valuation
from dorehami.bots.what_if import WhatIf, relative_gain
from dorehami.engine.actions import Action
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import NOBODY

SHORTLIST_LENGTH: Final = 5
APPEALS_TO_TRY: Final[list[float]] = [-1.5, -0.7, 0.7, 1.5, 2.5]  # See `PricedSwap.appeal`.
ROUNDS_A_REFUSAL_COUNTS: Final = 6
OFFERS_A_TURN: Final = 2
ROUNDS_WAITED_A_REFUSAL: Final = 0.6  # Each refusal in a row delays the next offer by this much more.
NEGLIGIBLE_CHANCE: Final = 0.04
LEAST_SCORE_TO_OFFER: Final = 0.012  # A score is the relative gain times the chance that the offer is taken.

# A deal must give this relative gain, and the rival may gain at most this many times as much. A rival may
# have searched for the network's errors, so their offers must meet stricter terms than the bot's own.
GAIN_TO_PROPOSE: Final = 0.02
RIVAL_GAIN_TO_PROPOSE: Final = 4.0
GAIN_TO_ACCEPT: Final = 0.08
RIVAL_GAIN_TO_ACCEPT: Final = 2.0


def is_good(before: list[float], after: list[float], seat: int, rival: int, answering: bool) -> bool:
    """Whether a deal raises the seat's chance enough, without raising the rival's much more."""
    least = GAIN_TO_ACCEPT if answering else GAIN_TO_PROPOSE
    most_times = RIVAL_GAIN_TO_ACCEPT if answering else RIVAL_GAIN_TO_PROPOSE
    mine, theirs = after[seat] - before[seat], after[rival] - before[rival]
    return relative_gain(before[seat], after[seat]) > least and theirs < most_times * mine


@final
class WinChanceTrader(ValueTrader):
    def __init__(
        self, state: State, me: Player, memory: Memory, valuation: Valuation, what_if: WhatIf
    ) -> None:
        super().__init__(state, me, memory, valuation, 0.0)
        self.what_if: Final = what_if

    def is_fair_by_value(self, mine: float, theirs: float) -> bool:
        """The network errs, and a patient rival can find where, so a deal must be fair in money too."""
        return mine > 0.4 * max(0.0, theirs) - 0.5 * self.valuation.average_price

    # Answering

    def answer(self, offer: Offer) -> Action:
        answer = super().answer(offer)
        if (
            self.memory.remark not in ("", "not_now")
            and self.may_offer_to(offer.by)
            and not self.state.time_called
        ):
            counter = self.counter(offer)
            if counter is not None:
                self.memory.remark = "close"
                return counter
        return answer

    def objection(self, offer: Offer) -> str:
        before, after = self.what_if.chances(self.what_if.copy_state()), self.what_if.after_trade(offer)
        seat, (mine, theirs) = self.me.seat, self.gains(offer)
        is_gift = mine > 0 and not offer.get.deeds and not offer.get.tokens and not offer.get.cash
        if is_gift or (self.is_fair_by_value(mine, theirs) and is_good(before, after, seat, offer.by, True)):
            return ""
        if self.leaves_short(offer):
            return "need_cash"
        if after[seat] > before[seat] and before[offer.by] > max(0.5, 2 * before[seat]):
            return "you_lead"
        return self.refusal_remark(offer, after[seat] > before[seat] and mine > 0)

    def counter(self, offer: Offer) -> Action | None:
        """Offers the same deeds at the bot's own price, if that is near the price offered."""
        if offer.give.tokens or offer.get.tokens or not offer.deeds():
            return None
        swap = Swap(self.state.players[offer.by], offer.get.deeds, offer.give.deeds)
        asked, note = offer.get.cash - offer.give.cash, self.state.board.note
        reach = max(
            self.valuation.average_price, 0.5 * (abs(asked) + self.state.board.prices.of(swap.deeds()))
        )
        for part in range(1, 5):
            paid = asked - max(1, int(reach * part / 4) // (5 * note)) * 5 * note
            counter_offer = Offer(
                0, offer.by, offer.to, offer.give.with_cash(max(-paid, 0)), offer.get.with_cash(max(paid, 0))
            )
            if (
                self.is_new_offer(swap, paid)
                and self.is_allowed(swap, paid)
                and not self.objection(counter_offer)
            ):
                return self.make_offer(swap, paid)
        return None

    # Proposing

    def was_taken(self, offer: PastOffer) -> bool:
        return bool(self.me.deeds & offer.get or self.state.players[offer.rival].deeds & offer.give)

    def has_open_offer_to(self, rival: int) -> bool:
        return any(offer.by == self.me.seat and offer.to == rival for offer in self.state.offers)

    def may_offer_to(self, rival: int) -> bool:
        """It offers once a round at most, and less often the more it has been turned down."""
        refusals, last = 0, NOBODY
        for offer in reversed(self.memory.past_offers):
            if offer.rival == rival:
                if self.was_taken(offer):
                    break
                refusals, last = refusals + 1, max(last, offer.turn)
            elif last == NOBODY and offer.turn < self.state.turns - 100:
                break
        if self.has_open_offer_to(rival):
            return False
        rounds = min(int(refusals * ROUNDS_WAITED_A_REFUSAL), 8) + 1
        return last == NOBODY or self.state.turns >= last + rounds * (1 + len(self.state.others(rival)))

    def propose(self) -> Action | None:
        state, memory = self.state, self.memory
        self.learn_from_answers()
        if state.turns < memory.no_offers_before_turn or state.time_called:
            return None
        before = self.what_if.chances(self.what_if.copy_state())
        best: PricedSwap | None = None
        for rival in state.others(self.me.seat):
            found = self.search(rival, before) if self.may_offer_to(rival.seat) else None
            if found is not None and (best is None or found.score > best.score):
                best = found
        asked_now = [offer for offer in memory.past_offers[-2:] if offer.turn == state.turns]
        if best is None or best.score < LEAST_SCORE_TO_OFFER or len(asked_now) + 1 >= OFFERS_A_TURN:
            memory.no_offers_before_turn = state.turns + 1
        if best is None or best.score < LEAST_SCORE_TO_OFFER:
            return None
        action = self.make_offer(best.swap, best.paid)
        memory.forecasts.append(
            AnswerForecast(memory.past_offers[-1], best.chance_taken(best.paid), best.suits_hard)
        )
        return action

    def learn_from_answers(self) -> None:
        """Revises its belief about each rival who has answered one of its offers."""
        memory, forecasts = self.memory, self.memory.forecasts
        memory.forecasts = []
        for forecast in forecasts:
            if self.has_open_offer_to(forecast.offer.rival):
                memory.forecasts.append(forecast)
            else:
                rival = forecast.offer.rival
                memory.chance_is_hard[rival] = forecast.revise(
                    memory.chance_is_hard[rival], self.was_taken(forecast.offer)
                )

    def search(self, rival: Player, before: list[float]) -> PricedSwap | None:
        """Tries one set of deeds each way, adds one more to the best swap, and then refines the prices."""
        ours, theirs = self.valuation.tradable_sets(self.me), self.valuation.tradable_sets(rival)
        swaps = [Swap(rival, give, get) for give in [0, *ours] for get in [0, *theirs]]
        found = self.shortlist(
            [swap for swap in swaps if self.valuation.is_worth_pricing(self.me, swap)], [], before
        )
        if found and found[0].score > 0:
            leading = found[0].swap
            wider = [
                Swap(rival, leading.give | deeds, leading.get) for deeds in ours if not deeds & leading.give
            ]
            wider += [
                Swap(rival, leading.give, leading.get | deeds) for deeds in theirs if not deeds & leading.get
            ]
            found = self.shortlist(wider, found, before)
        best: PricedSwap | None = None
        for priced in found:
            for appeal in APPEALS_TO_TRY:
                self.try_price(priced, priced.price_for(appeal), before)
            if self.memory.chance_is_hard[rival.seat] > NEGLIGIBLE_CHANCE:
                self.try_price(priced, self.price_for_hard(priced, before), before)
            if priced.score > 0 and (best is None or priced.score > best.score):
                best = priced
        return best

    def shortlist(self, swaps: list[Swap], found: list[PricedSwap], before: list[float]) -> list[PricedSwap]:
        most = self.me.cash - self.promised_cash()
        recent = self.state.turns - ROUNDS_A_REFUSAL_COUNTS * len(self.state.players)
        for swap in swaps:
            priced = PricedSwap(self.valuation, self.me, swap, most)
            if priced.most < priced.least:
                continue
            appeal, last = 0.0, self.memory.last_offer_of(swap)
            if last is not None and last.turn > recent:
                priced.chance_ruled_out = priced.chance_taken(last.paid)
                appeal = max(0.0, priced.appeal(last.paid) + 0.7)
            self.try_price(priced, priced.price_for(appeal), before)
            if priced.score > -1:
                found.append(priced)
        return sorted(found, key=lambda priced: -priced.score)[:SHORTLIST_LENGTH]

    def suits_hard(self, priced: PricedSwap, paid: int, before: list[float], after: list[float]) -> bool:
        fair = self.is_fair_by_value(priced.their_gain(paid), priced.my_gain(paid))
        return fair and is_good(before, after, priced.swap.rival.seat, self.me.seat, True)

    def price_for_hard(self, priced: PricedSwap, before: list[float]) -> int:
        """The least cash that a rival like `hard` would take, or else all the cash that can be paid."""
        step = priced.round_figure()
        low, high = priced.least // step, priced.most // step
        while high - low > 1:
            middle = (low + high) // 2
            paid = middle * step
            if self.suits_hard(priced, paid, before, self.what_if.after_swap(priced.swap, paid)):
                high = middle
            else:
                low = middle
        return high * step

    def try_price(self, priced: PricedSwap, paid: int, before: list[float]) -> None:
        """Keeps this price if its gain, times the chance that it is taken, is the best so far."""
        swap, seat = priced.swap, self.me.seat
        chance_is_hard = self.memory.chance_is_hard[swap.rival.seat]
        chance = (1 - chance_is_hard) * priced.chance_taken(paid)
        if (
            max(chance, chance_is_hard) < NEGLIGIBLE_CHANCE
            or priced.my_gain(paid) < -3 * self.valuation.average_price
        ):
            return
        if not self.is_new_offer(swap, paid) or not self.is_allowed(swap, paid):
            return
        after = self.what_if.after_swap(swap, paid)
        suits = self.suits_hard(priced, paid, before, after)
        gain = relative_gain(before[seat], after[seat]) - GAIN_TO_PROPOSE
        if is_good(before, after, seat, swap.rival.seat, False):
            score = gain * (chance + chance_is_hard if suits else chance)
        else:
            score = max(-0.99, min(0.0, gain))
        if score > priced.score:
            priced.paid, priced.score, priced.suits_hard = paid, score, suits
