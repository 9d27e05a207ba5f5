"""What speaks for and against a move in either game."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Generic, TypeVar, cast

from dorehami.engine.actions import (
    ACCEPT,
    BAIL,
    BANKRUPT,
    BID,
    BUY,
    CHOOSE,
    GOTO,
    MORTGAGE,
    MOVE,
    OFFER,
    PAY,
    PLAY_CARD,
    RESIGN,
    SELL,
    Action,
)
from dorehami.engine.bitsets import count, includes
from dorehami.engine.core import playing, trades
from dorehami.engine.core.board import Square
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import State
from dorehami.engine.core.steps import NOBODY, Auction, Buy, Choice, Debt
from dorehami.lab.facts.shapes import Fact

S = TypeVar("S", bound=State)
Point = tuple[bool, Fact]  # The fact speaks for the move, or against it.
FOR, AGAINST = True, False

_LAST_ROUNDS = 5


class Facts(Generic[S]):
    """Each method gives the weightiest point first. None reads the decks or the dice to come."""

    def __init__(self, state: S, seat: int) -> None:
        self.state, self.seat, self.me = state, seat, state.players[seat]

    def of(self, action: Action) -> Iterator[Point]:
        state, step, verb = self.state, self.state.pending, action.verb
        if verb is BUY and isinstance(step, Buy):
            yield from self.purchase(step.deed, step.deed.price)
        elif verb is BID and isinstance(step, Auction):
            yield from (
                self.purchase(step.square, action.number) if step.sells_deed else self.spending(action.number)
            )
        elif verb is OFFER:
            yield from self.trade(trades.proposed(state, self.seat, action))
        elif verb is ACCEPT and (offer := trades.answered(state, self.seat, action)):
            yield from self.trade(offer)
        elif verb in (SELL, MORTGAGE):
            yield from self.sale(action)
        elif verb in (MOVE, GOTO):
            yield self.landing(action)
        elif verb is CHOOSE and isinstance(step, Choice):
            yield from self.option(step, action.number)
        elif verb in (PAY, BANKRUPT) and isinstance(step, Debt):
            yield FOR, Fact(code="debt", amount=step.bill.amount, after=state.means(self.me))
        elif verb is RESIGN:
            yield AGAINST, Fact(code="still_worth", amount=state.worth(self.me))
        elif verb in (BAIL, PLAY_CARD):
            yield from self.going_out(action)
        else:
            yield from self.of_own(action)

    def standing(self) -> list[Fact]:
        """What there is to say where a move has nothing of its own."""
        return [Fact(code="cash", amount=self.me.cash), *self.highest_rent(self.state)]

    # Deeds

    def purchase(self, deed: Square, price: int) -> Iterator[Point]:
        state, after = self.state, self.copy()
        after.hand_over(deed, self.seat)
        after.players[self.seat].cash -= price
        yield from self.sets_changed(after)
        rivals = [rival for rival in state.others(self.seat) if rival.deeds & deed.set]
        group = self.group_of(deed)
        if group and rivals and includes(rivals[0].deeds | deed.bit, deed.set):
            yield FOR, Fact(code="blocks_set", square=deed.index, group=group, other=rivals[0].seat)
        if price != deed.price:
            code = "below_price" if price < deed.price else "above_price"
            yield price < deed.price, Fact(code=code, square=deed.index, amount=price, before=deed.price)
        yield from self.strength_changed(after)
        if self.me.deeds & deed.set and not after.players[self.seat].owns_set(deed):
            held = count(self.me.deeds & deed.set) + 1
            yield FOR, Fact(code="joins_set", square=deed.index, count=held, total=count(deed.set))
        code = "earns_by_dice" if self.rent_follows_dice(deed) else "earns"
        yield FOR, Fact(code=code, square=deed.index, amount=self.rent(after, deed))
        yield from self.risks_of_spending(price)
        if group and rivals:
            yield AGAINST, Fact(code="split_set", square=deed.index, other=rivals[0].seat)
        yield from self.cash_left(price)

    def trade(self, offer: Offer) -> Iterator[Point]:
        after, prices = self.copy(), self.state.board.prices
        trades.exchange(after, offer)
        yield from self.sets_changed(after)
        yield from self.strength_changed(after)
        sides = (offer.give, offer.get) if offer.by == self.seat else (offer.get, offer.give)
        given, got = (prices.of(side.deeds) + side.cash for side in sides)
        yield got >= given, Fact(code="trade_prices", before=given, after=got)
        if (cost := self.me.cash - after.players[self.seat].cash) > 0:
            yield from self.spending(cost)
        elif cost:
            yield FOR, Fact(code="cash_rises", before=self.me.cash, after=self.me.cash - cost)
        yield from self.deeds_moved(after)

    def deeds_moved(self, after: S) -> Iterator[Point]:
        """Each deed that changes hands, those that go furthest towards a set first."""

        def held(deed: Square) -> int:
            return count(after.players[after.owners[deed.index]].deeds & deed.set)

        moved = [
            deed for deed in after.board.deeds if after.owners[deed.index] != self.state.owners[deed.index]
        ]
        for deed in sorted(moved, key=lambda deed: -held(deed) / count(deed.set)):
            owner = after.owners[deed.index]
            fact = Fact(code="joins_set", square=deed.index, count=held(deed), total=count(deed.set))
            mine = owner == self.seat
            yield (FOR, fact) if mine else (AGAINST, {**fact, "code": "joins_rivals_set", "other": owner})

    def sale(self, action: Action) -> Iterator[Point]:
        after, deed = self.after(action), self.state.board.squares[action.number]
        yield from self.sets_changed(after)
        yield from self.strength_changed(after)
        raised = after.players[self.seat].cash - self.me.cash
        rent, lower = self.rent(self.state, deed), self.rent(after, deed)
        fact = Fact(code="raises", square=deed.index, amount=raised, before=rent, after=lower)
        yield from ((FOR, fact), (AGAINST, fact))

    def sets_changed(self, after: S) -> Iterator[Point]:
        for first in (group.squares[0] for group in after.board.groups):
            if not (group := self.group_of(first)):
                continue
            for was, now in zip(self.state.players, after.players, strict=True):
                if now.owns_set(first) and not was.owns_set(first):
                    fact = Fact(
                        code="completes_set", group=group, count=self.houses_within_reach(after, first)
                    )
                    mine = now.seat == self.seat
                    yield (FOR, fact) if mine else (AGAINST, {**fact, "code": "gives_set", "other": now.seat})
            if self.me.owns_set(first) and not after.players[self.seat].owns_set(first):
                yield AGAINST, Fact(code="breaks_set", group=group)

    def group_of(self, deed: Square) -> str | None:
        """Stations and utilities belong to no colour."""
        return cast(str | None, self.state.board.data["squares"][deed.index].get("group"))

    # Cash

    def spending(self, cost: int) -> Iterator[Point]:
        yield from self.risks_of_spending(cost)
        yield from self.cash_left(cost)

    def risks_of_spending(self, cost: int) -> Iterator[Point]:
        state, left = self.state, self.me.cash - cost
        if left < 0:
            yield AGAINST, Fact(code="short_of_cash", amount=cost, before=self.me.cash)
        for highest in self.highest_rent(state):
            if highest["amount"] > left >= 0:
                yield AGAINST, {**highest, "code": "rent_ahead", "after": left}
        if state.expects_time() and state.expected_time - state.turns < _LAST_ROUNDS * len(state.players):
            yield AGAINST, Fact(code="turns_left", count=max(1, state.expected_time - state.turns))

    def cash_left(self, cost: int) -> Iterator[Point]:
        """It says nothing where `rent_ahead` has given the same figure."""
        left = self.me.cash - cost
        if left >= max((highest["amount"] for highest in self.highest_rent(self.state)), default=0):
            yield AGAINST, Fact(code="leaves", amount=cost, after=left)

    def highest_rent(self, state: S) -> Iterator[Fact]:
        rivals = [deed for deed in state.board.deeds if state.owners[deed.index] not in (NOBODY, self.seat)]
        deed = max(rivals, key=lambda deed: self.rent(state, deed), default=None)
        if deed is not None and (rent := self.rent(state, deed)):
            yield Fact(code="highest_rent", square=deed.index, other=state.owners[deed.index], amount=rent)

    def option(self, choice: Choice, option: int) -> Iterator[Point]:
        cost, other = choice.cost(option), choice.cost(1 - option)
        if choice.share is None:
            yield FOR, Fact(code="option_draws" if option else "option_certain", amount=choice.cost(0))
        else:
            yield FOR, Fact(code="option_costs", amount=cost, before=other)

    # Moving

    def going_out(self, action: Action) -> Iterator[Point]:
        if unowned := count(self.state.unowned()):
            yield FOR, Fact(code="for_sale", count=unowned)
        yield from ((AGAINST, fact) for fact in self.highest_rent(self.state))
        if cost := -self.state.cash_change(self.me, action):
            yield AGAINST, Fact(code="leaves", amount=cost, after=self.me.cash - cost)

    def landing(self, action: Action) -> Point:
        board, after = self.state.board, self.copy()
        square = action.number if action.verb is GOTO else (self.me.at + action.number) % board.size
        after.emits_events = True
        playing.play(after, self.seat, action)
        for event in takewhile(lambda event: event["code"] not in ("rolled", "drew"), after.events):
            if event["code"] in ("paid", "owes") and event.get("seat") == self.seat:
                return AGAINST, Fact(code="lands_on_bill", square=square, amount=event["amount"])
            if event["code"] == "jailed":
                return AGAINST, Fact(code="lands_held", square=square)
        if board.squares[square].is_in(self.state.unowned()):
            return FOR, Fact(code="lands_for_sale", square=square, amount=board.squares[square].price)
        rivals = board.squares[square].is_in(board.every_deed) and self.state.owners[square] != self.seat
        if rivals and (rent := self.rent(self.state, board.squares[square])):  # A utility's follows a roll.
            return AGAINST, Fact(code="lands_on_bill", square=square, amount=rent)
        return FOR, Fact(code="lands_free", square=square)

    def copy(self) -> S:
        return cast(S, self.state.copy(Seeded(0)))

    def after(self, action: Action) -> S:
        after = self.copy()
        playing.play(after, self.seat, action)
        return after

    # Each game fills in the methods below.

    def rent(self, state: S, deed: Square) -> int:
        """What a visitor would pay there."""
        raise NotImplementedError

    def of_own(self, action: Action) -> Iterator[Point]:
        """The points of an action that only this game has."""
        raise NotImplementedError

    def rent_follows_dice(self, deed: Square) -> bool:
        return False

    def houses_within_reach(self, state: S, deed: Square) -> int:
        """How many houses the owner of this deed's whole set has the cash for."""
        return 0

    def strength_changed(self, after: S) -> Iterator[Point]:
        """What deeds that change hands do besides bringing rent."""
        return iter(())
