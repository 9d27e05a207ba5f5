"""Works out where a game was won. `docs/review.md` describes the method and the result."""

from collections.abc import Callable, Generator, Mapping
from typing import Any

from dorehami.bots.levels import create_policy
from dorehami.bots.memory import Memory
from dorehami.bots.sampled_chances import SampledChances
from dorehami.engine.actions import ACCEPT, BID, OFFER, PASS, REJECT, ROLL, WITHDRAW, Action
from dorehami.engine.core.state import Event
from dorehami.game import Game
from dorehami.game.records import Move
from dorehami.lab.review.causes import cause_of
from dorehami.lab.review.shapes import Mistake, Place, Review, ReviewedTrade, TurningPoint

SAMPLES = 24
SAMPLES_FOR_MISTAKES = 200  # With fewer, the luck of the sample could make a move look bad.
LEAST_COST = 0.02
LEAST_SWING = 0.03
MISTAKES_EACH = 3
TURNING_POINTS = 5


def _mistake(place: Place, seat: int, action: str, better: str | None, cost: float) -> Mistake:
    """A `better` of None means that the action was better left undone."""
    return Mistake(move=place["move"], turn=place["turn"], seat=seat, action=action, better=better, cost=cost)


class _Reviewer:
    def __init__(self, game: Game) -> None:
        self.game, self.estimator = game, SampledChances(game.edition["game"])
        self.now = self.estimator.chances(game._state, SAMPLES)
        self.chances, self.moments = [self.now], [0]
        self.luck, self.own_decisions = [0.0] * len(self.now), [0.0] * len(self.now)
        self.swings: list[TurningPoint] = []
        self.trades: list[ReviewedTrade] = []
        self.mistakes: dict[tuple[int, int], Mistake] = {}  # Each seat keeps its worst at each decision.
        self.offers_made: dict[int, tuple[Place, str]] = {}  # Each offer's id gives its place and action.

    def play(self, move: Move) -> None:
        game, before = self.game, self.now
        if game.refusal(move.seat, move.action):
            game.play_again(move)  # This raises an error that names the illegal move.
        action = Action.parse(move.action)
        place: Place = {"move": game.moves + 1, "turn": game.turns + 1}
        expected = before
        by_hand = action.verb.for_banker  # It follows the real board, so it counts as luck.
        if move.seat is not None and not by_hand:
            self.check_decision(move.seat, action, place)
            if (move.dice or move.cards) and action.verb is not ROLL:
                expected = self.estimator.chances(game._state, SAMPLES_FOR_MISTAKES, move.seat, action)
        events = game.play_again(move)
        if action.verb not in (OFFER, REJECT, WITHDRAW):
            self.now = self.estimator.chances(game._state, SAMPLES)
        decided = expected if move.dice or move.cards or by_hand else self.now
        self.luck = [luck + now - then for luck, now, then in zip(self.luck, self.now, decided, strict=True)]
        if move.seat is not None:
            self.own_decisions[move.seat] += decided[move.seat] - before[move.seat]
        for event in events:
            self.note_offer(event, move, before, place)
        self.note_swing(move, events, before, place)
        if game.turns >= len(self.chances):
            self.end_turn()

    def end_turn(self) -> None:
        self.chances.append(self.now)
        self.moments.append(self.game.moves)

    def alternative(self, seat: int, action: Action) -> Action | None:
        """The other answer to an offer, or else what `hard` would have done, short of making an offer."""
        state = self.game._state
        if action.verb in (ACCEPT, REJECT):
            other = Action(REJECT if action.verb is ACCEPT else ACCEPT, action.number)
            return None if self.game.refusal(seat, other) else other
        if action.verb in (OFFER, WITHDRAW) or seat not in state.waiting():
            return None
        if action.verb is BID:
            return PASS.action  # Comparing a bid with a slightly different one teaches nothing.
        copy, memory = state.copy(state.chance), Memory(0)
        copy.offers, memory.no_offers_before_turn = [], state.turns + 1
        return create_policy("hard", copy, seat, memory).choose()

    def check_decision(self, seat: int, action: Action, place: Place) -> None:
        better = self.alternative(seat, action)
        if better is None and (action.verb in (OFFER, WITHDRAW, REJECT) or seat in self.game.waiting):
            return
        if better != action:
            cost = self.chance_after(seat, better) - self.chance_after(seat, action)
            mistake = _mistake(place, seat, str(action), None if better is None else str(better), cost)
            if (pending := self.game.pending) and pending.square is not None:
                mistake["square"] = pending.square
            self.note_mistake(mistake)

    def chance_after(self, seat: int, action: Action | None) -> float:
        if action is None or action.verb is ROLL:
            return self.now[seat]
        return self.estimator.chances(self.game._state, SAMPLES_FOR_MISTAKES, seat, action)[seat]

    def note_mistake(self, mistake: Mistake) -> None:
        key = mistake["seat"], self.game.decision
        if mistake["cost"] > (self.mistakes[key]["cost"] if key in self.mistakes else LEAST_COST):
            self.mistakes[key] = mistake

    def note_offer(self, event: Event, move: Move, before: list[float], place: Place) -> None:
        if event["code"] == "offered":
            self.offers_made[event["offer"]["id"]] = place, move.action
        elif event["code"] == "traded":
            offer, changes = event["offer"], [now - then for now, then in zip(self.now, before, strict=True)]
            self.trades.append({**place, "offer": offer, "changes": changes})
            # The offerer chose this trade as much as the one who took it.
            self.own_decisions[offer["by"]] += changes[offer["by"]]
            made_at, action = self.offers_made[offer["id"]]
            self.note_mistake(_mistake(made_at, offer["by"], action, None, -changes[offer["by"]]))

    def note_swing(self, move: Move, events: list[Event], before: list[float], place: Place) -> None:
        seat = max(range(len(before)), key=lambda seat: self.now[seat] - before[seat])
        if self.now[seat] - before[seat] > LEAST_SWING:
            cause = cause_of(move, events, for_sale=self.game._state.pending.kind == "buy")
            self.swings.append(
                {**place, "seat": seat, "before": before[seat], "after": self.now[seat], **cause}
            )

    def result(self) -> Review:
        if self.game.winners and self.moments[-1] != self.game.moves:
            self.end_turn()  # The win cut this turn short.
        greatest = sorted(self.swings, key=lambda swing: swing["before"] - swing["after"])[:TURNING_POINTS]
        mistakes = sorted(self.mistakes.values(), key=lambda mistake: -mistake["cost"])
        return {
            "players": [player.name for player in self.game._state.players],
            "winners": self.game.winners,
            "chances": self.chances,
            "moments": self.moments,
            "turning_points": sorted(greatest, key=lambda swing: swing["move"]),
            "trades": self.trades,
            "results": [
                {
                    "start": start,
                    "luck": self.luck[seat],
                    "decisions": self.now[seat] - start - self.luck[seat],
                    "own_decisions": self.own_decisions[seat],
                    "end": self.now[seat],
                    "mistakes": [mistake for mistake in mistakes if mistake["seat"] == seat][:MISTAKES_EACH],
                }
                for seat, start in enumerate(self.chances[0])
            ],
        }


def review_in_steps(record: Mapping[str, Any]) -> Generator[tuple[int, int], None, Review]:
    """Yields the moves done and the moves in all after each move, and returns the review."""
    game, moves = Game.rewound(record)
    reviewer = _Reviewer(game)
    for move in moves:
        reviewer.play(move)
        yield game.moves, len(moves)
    return reviewer.result()


def review(record: Mapping[str, Any], progress: Callable[[int, int], None] | None = None) -> Review:
    """Reviews a record. After each move, `progress` is given the moves done and the moves in all."""
    steps = review_in_steps(record)
    while True:
        try:
            done, moves = next(steps)
        except StopIteration as finished:
            result: Review = finished.value
            return result
        if progress:
            progress(done, moves)
