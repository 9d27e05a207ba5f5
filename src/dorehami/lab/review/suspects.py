"""Finds the decisions that the network takes for a player's worst and best, for rollouts to try."""

from collections.abc import Sequence
from typing import NamedTuple

from dorehami.engine.actions import ACCEPT, BID, OFFER, REJECT, WITHDRAW, Action
from dorehami.engine.core import playing, trades
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.state import State
from dorehami.game import Game
from dorehami.game.records import Move
from dorehami.lab.review import options
from dorehami.lab.review.accounts import next_place
from dorehami.lab.review.options import Option
from dorehami.lab.review.shapes import Place

LEAST_COST = 0.02
LEAST_GAIN = 0.005


class Suspect(NamedTuple):
    """In `state`, the network holds `better` to be worth `gap` more than `worse`. One of them was played."""

    place: Place
    seat: int
    decision: int
    square: int | None
    state: State
    better: Option
    worse: Option
    gap: float


class Suspects:
    def __init__(self, game: Game, moves: Sequence[Move]) -> None:
        self._game, self._moves = game, moves
        self._mistakes: list[Suspect] = []
        self._good_moves: list[Suspect] = []
        self._offers: dict[int, tuple[Place, Action]] = {}  # Each offer's id gives its place and action.
        self._judged_up_to = 0

    def look_at_next_move(self) -> None:
        game, move = self._game, self._moves[self._game.moves]
        state, seat, action = game._state, move.seat, Action.parse(move.action)
        if seat is None or action.verb.for_banker or action.verb is WITHDRAW:
            return
        if action.verb is OFFER:
            self._offers[state.offers_made + 1] = next_place(game), action
        elif game.moves >= self._judged_up_to:
            self._judge(state, seat, action)
        if action.verb is ACCEPT and (offer := trades.answered(state, seat, action)):
            place, offered = self._offers[offer.id]
            made = Option((offered,), ((seat, action),))
            self._compare(place, offer.by, made, [Option((), ((offer.by, Action(WITHDRAW, seat)),))])

    def _judge(self, state: State, seat: int, action: Action) -> None:
        played, others = options.played(seat, self._moves, self._game.moves), list[Option]()
        if opposite := options.opposite(state, seat, action):
            others.append(opposite)
        # Comparing a bid with a slightly different one teaches nothing.
        if action.verb not in (ACCEPT, REJECT, BID):
            hards = options.hards(state, seat)
            if hards.actions[:1] != (action,) and hards not in others:
                others.append(hards)
                self._judged_up_to = self._game.moves + len(played.actions)
        # Cash raised for an offer cannot be judged before the answer, and a damaged record fails later.
        if others and played.actions[-1].verb is not OFFER and _is_legal(state, played):
            self._compare(next_place(self._game), seat, played, others)

    def _compare(self, place: Place, seat: int, played: Option, others: list[Option]) -> None:
        game = self._game
        state, pending = game._state.copy(Seeded(0)), game.pending
        where = place, seat, game.decision, pending.square if pending else None, state
        chance = options.estimate(state, seat, played)
        for other in others:
            gap = options.estimate(state, seat, other) - chance
            if gap > LEAST_COST:
                self._mistakes.append(Suspect(*where, other, played, gap))
            elif -gap > LEAST_GAIN:
                self._good_moves.append(Suspect(*where, played, other, -gap))

    def mistakes(self, seat: int) -> list[Suspect]:
        return _distinct(self._mistakes, seat)

    def good_moves(self, seat: int) -> list[Suspect]:
        return _distinct(self._good_moves, seat)


def _is_legal(state: State, option: Option) -> bool:
    trial = state.copy(Seeded(0))
    for seat, action in option.line:
        if playing.refusal(trial, seat, action):
            return False
        playing.play(trial, seat, action)
    return True


def _distinct(suspects: list[Suspect], seat: int) -> list[Suspect]:
    """The widest gaps first: one for each decision, and one for a choice that is made again and again."""
    found, seen = [], set[object]()
    for suspect in sorted((each for each in suspects if each.seat == seat), key=lambda each: -each.gap):
        offers = tuple((offer.by, offer.deeds()) for offer in suspect.state.offers if offer.to == seat)
        keys = {suspect.decision, (suspect.better.actions, suspect.worse.actions, suspect.square, offers)}
        if seen.isdisjoint(keys):
            found.append(suspect)
            seen |= keys
    return found
