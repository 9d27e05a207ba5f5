"""Where rolls leave a token in the long run, from the Markov chain of an edition's squares and cards.

The chain steps a whole turn at a time, which keeps it small enough to solve without NumPy. Every card of a
deck is taken as equally likely at each draw, there is no Speed Die, and a player who may pay or draw pays.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeVar

from dorehami.editions.board import destination, of_kind
from dorehami.editions.schema import Edition
from dorehami.engine.games import GAMES

# A way back to the start from everywhere, too unlikely to show. It gives one answer even on a board
# whose cards trap a token in one part of it or another.
RESTART = 1e-30

Key = TypeVar("Key")


class Stop(NamedTuple):
    """Where a move ends."""

    square: int
    times: int = 0  # This is the multiplier of the card that led here.
    held: int = 0  # In Jail or on the bench, this is the attempt to leave that comes next.
    drawing: bool = False  # It is not an end yet if a card is still to be drawn here.
    again: bool = False  # The card drawn here gives a further roll.


Chances = dict[Stop, float]
Origins = dict[int, float]  # By square, this many rolls are made from it.


class Landings(NamedTuple):
    stops: Chances  # These are the chances for each roll.
    rolls_per_turn: float


def landings(edition: Edition, *, stays: bool = False) -> Landings:
    """The odds of a player who pays to leave Jail or the bench at once, or who `stays` as long as allowed."""
    chain = _Chain(edition, stays)
    starts = [Stop(index) for index in range(len(edition["squares"]))] + chain.held_stops()
    turns = [chain.turn(start) for start in starts]
    shares = _long_run([[ends[start] for start in starts] for _, ends in turns])
    per_turn: Chances = defaultdict(float)
    for share, (stops, _) in zip(shares, turns, strict=True):
        _add(per_turn, stops, share)
    rolls = sum(per_turn.values())
    return Landings({stop: count / rolls for stop, count in per_turn.items()}, rolls)


class _Chain:
    def __init__(self, edition: Edition, stays: bool) -> None:
        self.edition, self.stays = edition, stays
        self.dice = GAMES[edition["game"]].dice
        self.holding_squares = of_kind(edition, "jail", "locker-room")
        self.arrivals = self.resolved()
        self.rolls = [self.roll(index) for index in range(len(edition["squares"]))]
        self.further_rolls = self.repeats()

    def held_stops(self) -> list[Stop]:
        tries = self.edition["amounts"].get("jail_tries", 1)
        return [Stop(square, held=held + 1) for square in self.holding_squares for held in range(tries)]

    def arrive(self, index: int, times: int = 0) -> Stop:
        kind = self.edition["squares"][index]["kind"]
        if kind in ("go-to-jail", "go-to-locker-room", "locker-room"):
            return Stop(self.holding_squares[0], held=1)
        return Stop(index, times, drawing=kind == "card")

    def draws(self, index: int) -> Iterator[Stop]:
        for card in self.edition["decks"][self.edition["squares"][index]["deck"]]:
            target = destination(self.edition, card, index)
            if card["effect"] == "go-to-jail":
                yield Stop(self.holding_squares[0], held=1)
            elif target is None:
                yield Stop(index, again=card["effect"] == "roll-again")
            else:
                yield self.arrive(target, card.get("times", 0))

    def resolved(self) -> list[Chances]:
        """For each square, where arriving on it ends, however many cards lead from one to another."""
        arrivals: list[Chances] = [
            defaultdict(float, {self.arrive(index): 1.0}) for index in range(len(self.edition["squares"]))
        ]
        card_squares = of_kind(self.edition, "card")
        for index in card_squares:
            arrivals[index].clear()
            for stop in self.draws(index):
                arrivals[index][stop] += 1
        for index in card_squares:
            drawing, ends = self.arrive(index), arrivals[index]
            ends.pop(drawing, None)  # To come back here is to draw afresh.
            total = sum(ends.values())
            ends.update({stop: count / total for stop, count in ends.items()})
            for other in card_squares:
                if drawing in arrivals[other]:
                    _add(arrivals[other], ends, arrivals[other].pop(drawing))
        return arrivals

    def roll(self, origin: int) -> tuple[Chances, Chances]:
        """Where one roll ends: on other numbers, and on doubles."""
        throws = list(product(range(1, 7), repeat=self.dice))
        plain: Chances = defaultdict(float)
        doubles: Chances = defaultdict(float)
        for dice in throws:
            ends = self.arrivals[(origin + sum(dice)) % len(self.arrivals)]
            _add(doubles if dice[1:] == dice[:1] else plain, ends, 1 / len(throws))
        return plain, doubles

    def repeats(self) -> list[Origins]:
        """For a roll from each square, how many more follow from each square by cards, short of doubles."""
        further: list[Origins] = [defaultdict(float) for _ in self.rolls]
        for origin, (plain, _) in enumerate(self.rolls):
            for stop, chance in plain.items():
                if stop.again:
                    further[origin][stop.square] += chance
        for via in sorted({square for rolls in further for square in rolls}):
            onward = dict(further[via])
            leaving = max(1 - onward.get(via, 0.0), RESTART)
            for rolls in further:
                if via in rolls:
                    _add(rolls, onward, rolls[via] / leaving)
        return further

    def turn(self, start: Stop) -> tuple[Chances, Chances]:
        """How often a turn's rolls stop at each place, and where the turn ends."""
        stops: Chances = defaultdict(float)
        ends: Chances = defaultdict(float)
        if start.held and self.stays and self.edition["squares"][start.square]["kind"] == "locker-room":
            ends[Stop(start.square)] = 1.0  # C14: the turn is missed.
            return stops, ends
        rolling = self.roll_in_jail(start, stops, ends) if start.held and self.stays else {start.square: 1.0}
        last = self.edition["amounts"].get("doubles_to_jail", 1)
        for number in range(1, last + 1):  # Doubles would now be the turn's first, its second, and so on.
            origins: Origins = defaultdict(float, rolling)
            for origin, chance in rolling.items():
                _add(origins, self.further_rolls[origin], chance)
            rolling = defaultdict(float)
            for origin, chance in origins.items():
                plain, doubles = self.rolls[origin]
                if doubles and number == last:  # M2
                    doubles = {Stop(self.holding_squares[0], held=1): sum(doubles.values())}
                _add(stops, plain, chance)
                _add(stops, doubles, chance)
                for stop, share in plain.items():
                    if not stop.again:
                        ends[Stop(stop.square, held=stop.held)] += chance * share
                for stop, share in doubles.items():
                    if stop.held:
                        ends[Stop(stop.square, held=stop.held)] += chance * share
                    else:
                        rolling[stop.square] += chance * share
        return stops, ends

    def roll_in_jail(self, start: Stop, stops: Chances, ends: Chances) -> Origins:
        """M10: adds a roll for doubles to a turn's stops and ends. Returns where a card gives another."""
        plain, doubles = self.rolls[start.square]
        if start.held < self.edition["amounts"]["jail_tries"]:
            plain = {Stop(start.square, held=start.held + 1): sum(plain.values())}
        rolling: Origins = defaultdict(float)
        for stop, share in [*plain.items(), *doubles.items()]:
            stops[stop] += share
            if stop.again:
                rolling[stop.square] += share
            else:
                ends[Stop(stop.square, held=stop.held)] += share
        return rolling


def _add(total: dict[Key, float], part: dict[Key, float], weight: float) -> None:
    for key, chance in part.items():
        total[key] += weight * chance


def _long_run(steps: list[list[float]]) -> list[float]:
    """The share of time in each state, by an elimination that never subtracts (Grassmann, Taksar, Heyman)."""
    for row in steps:
        row[0] += RESTART
    for last in range(len(steps) - 1, 0, -1):
        leaving = sum(steps[last][:last])
        for row in steps[:last]:
            row[last] /= leaving
            row[:last] = [own + row[last] * via for own, via in zip(row, steps[last][:last], strict=False)]
    shares = [1.0]
    for state in range(1, len(steps)):
        shares.append(sum(share * steps[origin][state] for origin, share in enumerate(shares)))
    total = sum(shares)
    return [share / total for share in shares]
