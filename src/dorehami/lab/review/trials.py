"""Tries suspect decisions in paired rollouts, within a budget of work that is the same on any machine."""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple

from dorehami.bots.playouts import Rollouts
from dorehami.lab.review.suspects import LEAST_COST, LEAST_GAIN, Suspect, Suspects

BUDGET = 250_000  # A review's rollouts stop at the first look after this many moves.
MISTAKES_EACH = 3
_TURNS = 40
_LOOKS = (16, 32, 48, 64, 80, 96)  # After each of these many pairs, a trial may end.
_MISTAKES_TRIED = 6
_GOOD_MOVES_TRIED = 3


class Standard(NamedTuple):
    """The rollouts' mean must be `errors` standard errors above zero, and the claim at least `least`."""

    errors: float
    least: float


_OF_A_MISTAKE = Standard(2.5, LEAST_COST)
_OF_A_GOOD_MOVE = Standard(1.5, LEAST_GAIN)


class Trials:
    """`mistakes` and `best` hold, by seat, the suspects that rollouts bore out, with the gap to claim."""

    def __init__(self, suspects: Suspects, seats: int) -> None:
        self._suspects, self._seats = suspects, range(seats)
        self.mistakes: list[list[Suspect]] = [[] for _ in self._seats]
        self.best: list[list[Suspect]] = [[] for _ in self._seats]
        self._spent = 0

    def run(self) -> Iterator[float]:
        """Yields the share of the budget that is spent. The seats take turns, so that each gets its share."""
        mistakes = [self._suspects.mistakes(seat)[:_MISTAKES_TRIED] for seat in self._seats]
        good_moves = [self._suspects.good_moves(seat)[:_GOOD_MOVES_TRIED] for seat in self._seats]
        for rank in range(_MISTAKES_TRIED):
            for suspects, found, most, standard in (
                (mistakes, self.mistakes, MISTAKES_EACH, _OF_A_MISTAKE),
                (good_moves, self.best, 1, _OF_A_GOOD_MOVE),
            ):
                waiting = [each[rank] for each in suspects if rank < len(each)]
                for suspect in sorted(waiting, key=lambda suspect: -suspect.gap):
                    if len(found[suspect.seat]) < most and (gap := (yield from self._try(suspect, standard))):
                        found[suspect.seat].append(suspect._replace(gap=gap))

    def _try(self, suspect: Suspect, standard: Standard) -> Generator[float, None, float | None]:
        """The gap to claim: the network's, or less where the rollouts cannot vouch for so much."""
        rollouts, spent = Rollouts(suspect.state, _TURNS), self._spent
        pairs, total, squares = 0, 0.0, 0.0
        for look in _LOOKS:
            if self._spent >= BUDGET:
                break
            while pairs < look:
                better, worse = (
                    rollouts.chances(list(option.line), pairs)[suspect.seat]
                    for option in (suspect.better, suspect.worse)
                )
                gap = better - worse
                pairs, total, squares = pairs + 1, total + gap, squares + gap * gap
                self._spent = spent + rollouts.moves
                yield min(1, self._spent / BUDGET)
            mean = total / pairs
            error = math.sqrt(max(0.0, squares / pairs - mean * mean) / (pairs - 1))
            # Stopping at a good look flatters the mean, so one error is taken off it.
            claim = min(suspect.gap, mean - error)
            sure = standard.errors * (1.5 if look == _LOOKS[0] else 1)  # So few pairs misjudge the error too.
            if mean > sure * error and claim >= standard.least:
                return claim
            error_at_last = error * math.sqrt(pairs / _LOOKS[-1])
            if mean + error < max(standard.least, standard.errors * error_at_last):
                break  # More pairs are unlikely to bear it out.
        return None
