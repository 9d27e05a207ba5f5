"""Finds the offer that does most for `hard`'s chance of winning, given how likely it is to be taken."""

from typing import Final, final

from dorehami.bots.memory import Memory
from dorehami.bots.trading.by_value import offer_action
from dorehami.bots.trading.priced_swap import PricedSwap
from dorehami.bots.trading.tastes import LikelyTaste, likely_tastes
from dorehami.bots.valuation import Swap, Valuation
from dorehami.bots.what_if import WhatIf, relative_gain
from dorehami.engine.bitsets import count, lowest, more_than_one, single, without
from dorehami.engine.core import trades
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import Player, State

SHORTLIST_LENGTH: Final = 4
MOST_SWAPS: Final = 160  # This many are priced in one search, which bounds the time of a decision.
MOST_WIDENINGS: Final = 3
# Prices are tried at which these shares of the rivals who would deal at all say yes.
FIRST_SHARE: Final = 0.45
SHARES: Final[list[float]] = [0.08, 0.22, 0.68, 0.86, 0.97]
LATER_SHARE: Final = 0.6
LEAST_CHANCE: Final = 0.04
KEPT_BY_WAITING: Final = 0.8  # A gain keeps this share of its worth if it takes one more offer.
ROUNDS_A_REFUSAL_COUNTS: Final = 15
SURE_WIN: Final = 0.97  # With a chance above this, it has no need of deals.
# The search finds the network's errors too, and more in a larger deal, so these are taken off each gain.
DOUBT_OF_A_DEAL: Final = 0.01
DOUBT_OF_A_DEED: Final = 0.005
GAIN_TO_WIDEN: Final = 0.0
MOST_RIVAL_GAIN: Final = 2.5  # The rival's chance may rise by this many times as much as the bot's.
COST_OF_MORTGAGING: Final = 0.03  # It is lost for each average price that is raised for an offer.
COST_OF_GIVING_A_SET: Final = (
    0.1  # The network does not know that the bot might get a set without giving one.
)


@final
class Quote:
    """One price of a swap. `gain` is relative, as `relative_gain` gives it."""

    def __init__(self, paid: int, chance: float, gain: float, cost: float) -> None:
        self.paid: Final = paid
        self.chance: Final = chance
        self.gain: Final = gain
        self.cost: Final = cost  # This is the cost of asking, whatever the answer.
        self.if_refused = 0.0  # The dearer prices that would follow a refusal are worth this.


@final
class Deal:
    """A swap, with the prices tried and the best one to open with."""

    def __init__(self, priced: PricedSwap, least: int, most: int) -> None:
        self.priced: Final = priced
        self.swap: Final[Swap] = priced.swap
        self.least = least
        self.most: Final = most
        self.ruled_out = 0.0  # A refusal has ruled out this much of the chance that it is taken.
        self.top_chance = 0.0
        self.quotes: list[Quote] = []
        self.paid = 0
        self.score = -1e9

    def choose_price(self) -> None:
        """Works back from the dearest price, since a refused offer can be raised."""
        self.quotes.sort(key=lambda quote: quote.paid)
        for place in range(len(self.quotes) - 1, -1, -1):
            quote = self.quotes[place]
            quote.if_refused = 0.0
            for dearer in self.quotes[place + 1 :]:
                quote.if_refused = max(quote.if_refused, KEPT_BY_WAITING * _worth(dearer, quote.chance))
            score = _worth(quote, 0.0)
            if score > self.score:
                self.paid, self.score = quote.paid, score


def _worth(quote: Quote, refused: float) -> float:
    """What asking this price adds, once a price with the chance `refused` has been turned down."""
    return (quote.chance - refused) * quote.gain - (1 - refused) * quote.cost + quote.if_refused


@final
class DealSearch:
    def __init__(self, valuation: Valuation, what_if: WhatIf, memory: Memory, cash: int, cost: float) -> None:
        """It may offer `cash` of what it has in hand, and each offer costs `cost`."""
        self.state: Final = valuation.state
        self.me: Final[Player] = what_if.me
        self.valuation: Final = valuation
        self.what_if: Final = what_if
        self.memory: Final = memory
        self.cash: Final = cash
        self.cost: Final = cost
        self.before: Final[list[float]] = what_if.chances(what_if.copy_state())
        self.tastes: Final[list[list[LikelyTaste]]] = [
            [] if player is self.me or player.out else likely_tastes(memory.tastes.weights(player.seat))
            for player in self.state.players
        ]
        self.swaps_left = MOST_SWAPS
        # A hint comes from a bot with no past, and a mortgage would not show what it is for.
        has_past = len(memory.past_offers) + len(memory.owners_searched) > 0
        self.may_mortgage: Final[bool] = has_past and cash == self.me.cash

    def best(self, rivals: list[Player]) -> Deal | None:
        """Tries one group's deeds each way, adds others to the best swap, and then refines the prices."""
        if self.before[self.me.seat] > SURE_WIN:
            return None
        ours = self.valuation.tradable_sets(self.me)
        swaps = [swap for rival in rivals for swap in self.plain_swaps(rival, ours)]
        # Where there are too many, those that complete a set for someone come first.
        swaps.sort(key=lambda swap: not self.completes_a_set(swap))
        found = self.shortlist(swaps[: MOST_SWAPS * 3 // 4], [])
        for _ in range(MOST_WIDENINGS):
            if not found or found[0].quotes[0].gain < GAIN_TO_WIDEN:
                break
            leading = found[0]
            found = self.shortlist(self.wider(leading.swap, ours), found)
            if found[0] is leading:
                break
        best: Deal | None = None
        for deal in found:
            for share in SHARES:
                self.quote(deal, share)
            deal.choose_price()
            if best is None or deal.score > best.score:
                best = deal
        return best

    def plain_swaps(self, rival: Player, ours: list[int]) -> list[Swap]:
        """Any purchase, and each sale or exchange in which both sides get what is of use to them."""
        valuation, me, theirs = self.valuation, self.me, self.valuation.tradable_sets(rival)
        wanted = [deeds for deeds in theirs if valuation.is_of_use(me, deeds)]
        swaps = [Swap(rival, 0, get) for get in theirs]
        # A rival who will sell only one deed at a time may still sell them all.
        for get in [deeds for deeds in theirs if more_than_one(deeds) and self.memory.has_asked(rival.seat)]:
            swaps.append(Swap(rival, 0, single(lowest(get))))
        for give in ours:
            if valuation.is_of_use(rival, give):
                swaps += [Swap(rival, give, get) for get in [0, *wanted]]
        return [swap for swap in swaps if valuation.is_worth_pricing(me, swap)]

    def completes_a_set(self, swap: Swap) -> bool:
        completes = self.valuation.completes_set
        return completes(self.me.deeds, swap.get) or completes(swap.rival.deeds, swap.give)

    def wider(self, swap: Swap, ours: list[int]) -> list[Swap]:
        """The swap with one more group's deeds on either side."""
        rival, theirs = swap.rival, self.valuation.tradable_sets(swap.rival)
        used = self.valuation.kept_for(swap)
        theirs = [deeds for deeds in theirs if self.valuation.is_of_use(self.me, deeds)]
        swaps = [Swap(rival, swap.give | deeds, swap.get) for deeds in ours if not deeds & used]
        return swaps + [Swap(rival, swap.give, swap.get | deeds) for deeds in theirs if not deeds & used]

    def shortlist(self, swaps: list[Swap], found: list[Deal]) -> list[Deal]:
        for swap in swaps[: self.swaps_left]:
            self.swaps_left -= 1
            deal = self.opened(swap)
            if deal is not None:
                self.quote(deal, FIRST_SHARE)
                if not deal.quotes:
                    self.quote(deal, SHARES[-2])  # The rules may ask for more.
                if deal.quotes:
                    found.append(deal)
        return sorted(found, key=lambda deal: -_promise(deal.quotes[0]))[:SHORTLIST_LENGTH]

    def opened(self, swap: Swap) -> Deal | None:
        """The swap with its range of prices, if the rival might take one that has not been refused."""
        state, rival = self.state, swap.rival
        priced = PricedSwap(self.valuation, self.me, swap, self.tastes[rival.seat])
        most, step = self.cash - state.transfer_cost(swap.get), priced.step
        if swap.get and self.may_mortgage:
            most += self.valuation.spare_cash(state, self.me, self.valuation.kept_for(swap))
        # Each side must give something.
        least = (
            -(priced.their_cash // step) * step
            if swap.give
            else max(step, -(priced.their_cash // step) * step)
        )
        deal = Deal(priced, least, most // step * step if swap.get else min(-step, most // step * step))
        last = self.memory.last_offer_of(swap)
        if last is not None and last.turn > state.turns - ROUNDS_A_REFUSAL_COUNTS * len(state.players):
            deal.ruled_out = priced.chance_taken(last.paid)
            rise = max(step, int(0.15 * max(abs(last.paid), self.valuation.average_price)))
            deal.least = max(least, -(-(last.paid + rise) // step) * step)
        if deal.most < deal.least:
            return None
        deal.top_chance = priced.chance_taken(deal.most)
        return deal if deal.top_chance - deal.ruled_out > LEAST_CHANCE else None

    def quote(self, deal: Deal, share: float) -> None:
        priced, swap, ruled_out = deal.priced, deal.swap, deal.ruled_out
        paid = priced.price_for(ruled_out + share * (deal.top_chance - ruled_out), deal.least, deal.most)
        if self.memory.has_offered(swap, paid) or any(quote.paid == paid for quote in deal.quotes):
            return
        trial = self.what_if.copy_state()
        me = trial.players[self.me.seat]
        self.valuation.raise_spare_cash(
            trial, me, paid + trial.transfer_cost(swap.get), self.valuation.kept_for(swap)
        )
        raised = me.cash - self.me.cash
        if trades.refusal(trial, me, offer_action(swap, paid)):
            return
        give, get = swap.bundles(paid)
        trial.offers = []
        trades.exchange(trial, Offer(0, me.seat, swap.rival.seat, give, get))
        after, before = self.what_if.chances(trial), self.before
        gain = relative_gain(before[me.seat], after[me.seat])
        theirs = after[swap.rival.seat] - before[swap.rival.seat]
        if gain > 0 and theirs > MOST_RIVAL_GAIN * (after[me.seat] - before[me.seat]):
            gain = 0.0
        if self.valuation.completes_colour_set(swap.rival_deeds_after(), swap.give):
            gain -= COST_OF_GIVING_A_SET
        else:
            gain = max(gain, self.gain_in_steps(trial, swap, gain))
        chance = max(0.0, priced.chance_taken(paid) - ruled_out) / (1.0001 - ruled_out)
        cost = self.cost + COST_OF_MORTGAGING * raised / self.valuation.average_price
        deal.quotes.append(
            Quote(paid, chance, gain - DOUBT_OF_A_DEAL - DOUBT_OF_A_DEED * count(swap.deeds()), cost)
        )

    def gain_in_steps(self, trial: State, swap: Swap, gain: float) -> float:
        """The gain if the swap, made in `trial`, is a first step, and the rest of its set is bought next."""
        me, wanted = trial.players[self.me.seat], 0
        for colour_set in self.valuation.colour_sets():
            if swap.get & colour_set and not colour_set & trial.unowned():
                wanted = without(colour_set, me.deeds)
                if not wanted:
                    return gain
        if not wanted:
            return gain
        kept, chance = self.valuation.kept_for(swap), 1.0
        for rival in self.state.others(me.seat):
            if not rival.deeds & wanted:
                continue
            step = Swap(rival, 0, rival.deeds & wanted)
            priced = PricedSwap(self.valuation, me, step, self.tastes[rival.seat])
            interest = trial.transfer_cost(step.get)
            most = me.cash + self.valuation.spare_cash(trial, me, kept) - interest
            if most < priced.step:
                return gain
            top_chance = priced.chance_taken(most)
            chance *= KEPT_BY_WAITING * top_chance
            if chance < LEAST_CHANCE:
                return gain
            paid = priced.price_for(LATER_SHARE * top_chance, priced.step, most)
            self.valuation.raise_spare_cash(trial, me, paid + interest, kept)
            give, get = step.bundles(paid)
            trades.exchange(trial, Offer(0, me.seat, rival.seat, give, get))
        whole = relative_gain(self.before[me.seat], self.what_if.my_chance(trial))
        return chance * whole + (1 - chance) * gain


def _promise(quote: Quote) -> float:
    return quote.gain * quote.chance - quote.cost if quote.gain > 0 else quote.gain - quote.cost
