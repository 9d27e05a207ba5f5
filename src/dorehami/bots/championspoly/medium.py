"""Championspoly's `medium` bot. It plays by rules of thumb and by the value of clubs in money."""

from typing import Final

from dorehami.bots.base_bot import BaseBot
from dorehami.bots.championspoly.club_values import ClubValues
from dorehami.bots.memory import Memory
from dorehami.engine.actions import BAIL, END, ENTER, NO_ID, ROLL, SELL, STAR, Action
from dorehami.engine.bitsets import count, without
from dorehami.engine.championspoly.board import CLUB, CUP, GO_TO_LOCKER_ROOM, LOCKER_ROOM, ChampionspolySquare
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.championspoly.odds import best_stars, totals
from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Card, Square
from dorehami.engine.core.squares import least_cost
from dorehami.engine.core.steps import NOBODY, Step


def rough_match_chance(state: ChampionspolyState, match: Match, dice: int) -> float:
    """The chance of winning with this many dice. A tie counts half, which is quicker than replaying it."""
    to_beat = max([entry.total for entry in match.entries]) if match.entries else 0
    chances = [
        chance if total > to_beat else chance / 2 if total == to_beat else 0.0
        for total, chance in enumerate(totals(dice))
    ]
    for seat in match.entrants[len(match.entries) + 1 :]:
        theirs, lower = totals(best_stars(state, match.cup, state.players[seat].deeds)), 0.0
        for total in range(min(len(chances), len(theirs))):
            chances[total] *= lower + theirs[total] / 2
            lower += theirs[total]
    total_chance = 0.0
    for chance in chances:
        total_chance += chance
    return total_chance


class MediumBot(BaseBot):
    def __init__(self, state: ChampionspolyState, seat: int, memory: Memory, optimism: float = 1.0) -> None:
        values = ClubValues(state, optimism)
        super().__init__(state, seat, memory, values)
        self.championspoly: Final = state  # This is `self.state`, under Championspoly's own type.
        self.values: Final = values

    def budget(self) -> int:
        return self.me.cash - self.values.reserve(self.me)

    def wants(self, deed: Square) -> bool:
        spare = self.budget() >= deed.price
        return spare or (self.me.cash >= deed.price and self.values.gain_from_buying(self.me, deed) > 0)

    def raise_cash(self, need: int) -> Action:
        return self.sell_one_of(self.state.board.squares_in(self.me.deeds), need)

    def sell_one_of(self, clubs: list[Square], need: int) -> Action:
        losses = [
            -self.values.gain(self.me, club.bit, 0, -club.half) / (min(club.half, need) + 1) for club in clubs
        ]
        return Action(SELL, clubs[losses.index(min(losses))].index)

    def on_roll(self) -> Action:
        if not self.championspoly.benched[self.me.seat]:
            return ROLL.action
        pays = self.me.cash >= self.championspoly.rules.bail and self.should_pay_bail()
        return BAIL.action if pays else END.action

    def should_pay_bail(self) -> bool:
        return self.me.cash - self.championspoly.rules.bail >= 3 * self.values.average_price

    def on_end(self) -> Action:
        state = self.championspoly
        on_sale = state.star_on_sale and state.bank_stars() > 0 and not state.time_called
        if (
            on_sale
            and self.me.cash - self.trader.promised_cash() >= state.rules.star_price
            and self.wants_star()
        ):
            return STAR.action
        return self.trader.propose() or END.action

    def wants_star(self) -> bool:
        return self.me.cash - self.championspoly.rules.star_price >= self.values.average_price

    def card_value(self, card: Card) -> float:
        state, me, effect = self.championspoly, self.me, card.effect
        if effect == "next-cup":
            return self.move_value(state.board.steps_to_kind(me.at, CUP))
        if effect == "go-to-locker-room":
            return self.bench_value()
        if effect == "gain-star":
            return self.values.token_worth / 2 if state.bank_stars() else 0.0
        if effect == "lose-star":
            return -self.values.token_worth / 2 if state.stars[me.seat] else 0.0
        if effect == "collect-per-cup":
            return float(card.numbers["amount"] * len(state.cups(me.seat)))
        if effect == "collect-per-club" or effect == "pay-per-club":
            total = float(card.numbers["amount"] * count(me.deeds))
            return total if effect == "collect-per-club" else -total
        return super().card_value(card)

    def bench_value(self) -> float:
        return -min(float(self.state.rules.bail), self.values.average_price / 2)

    def move_value(self, steps: int) -> float:
        state, me = self.championspoly, self.me
        square = state.board.squares[(me.at + steps) % state.board.size]
        owner, value = state.owners[square.index], state.rules.salary * steps / state.board.size
        if square.kind is LOCKER_ROOM or square.kind is GO_TO_LOCKER_ROOM:
            return self.bench_value()
        if square.kind is CUP and me.deeds & square.clubs:
            return value + square.prize / 2 - square.fee
        if square.kind is not CLUB:
            return value - least_cost(state, me, square)
        if owner == NOBODY:
            return value + (max(0.0, self.values.gain_from_buying(me, square)) if self.wants(square) else 0.0)
        return value if owner == me.seat else value - square.rent(state.players[owner].deeds)

    def on_other(self, step: Step) -> Action:
        assert isinstance(step, Match)
        state, me = self.championspoly, self.me
        affordable = [
            club
            for club in state.board.squares_in(me.deeds & step.cup.clubs)
            if me.cash + state.raisable(without(me.deeds, club.bit)) >= step.fee
        ]
        stars = [club.stars for club in affordable]
        club = affordable[stars.index(max(stars))]
        if me.cash < step.fee:
            return self.sell_one_of(
                self.state.board.squares_in(without(me.deeds, club.bit)), step.fee - me.cash
            )
        token = state.stars[me.seat] > 0 and self.spends_star(step, club)
        return Action(ENTER, club.index, NO_ID, "star" if token else "")

    def spends_star(self, match: Match, club: ChampionspolySquare) -> bool:
        """It spends one to turn the match, or for a smaller gain if this cup could end the game."""
        state = self.championspoly
        with_token = rough_match_chance(state, match, club.stars + 1)
        added = with_token - rough_match_chance(state, match, club.stars)
        return added > (0.05 if self.could_end_game(match) else 0.2)

    def could_end_game(self, match: Match) -> bool:
        state = self.championspoly
        for seat in match.entrants:
            if state.owners[match.cup.index] != seat and len(state.cups(seat)) + 1 >= state.cups_to_win:
                return True
        return False
