"""Where a game was won: docs/review.md describes what `review` returns."""

from collections.abc import Callable, Mapping
from typing import Any

from dorehami.bots.judge import Judge
from dorehami.bots.levels import seat_policy
from dorehami.bots.memory import Memory
from dorehami.engine.actions import ACCEPT, BID, OFFER, PASS, REJECT, ROLL, WITHDRAW, Action
from dorehami.engine.core.state import Event
from dorehami.game import Game
from dorehami.game.records import Move
from dorehami.lab.review.causes import cause_of

Entry = dict[str, Any]

SAMPLES = 24
SAMPLES_TO_BLAME = 200  # more, so that no move is called a mistake on the luck of the sample
LEAST_COST = 0.02
LEAST_SWING = 0.03
MISTAKES_EACH = 3
TURNING_POINTS = 5


class _Reviewer:
    def __init__(self, game: Game) -> None:
        self.game, self.judge = game, Judge(game.edition["game"])
        self.now = self.judge.chances(game._state, SAMPLES)
        self.chances, self.moments = [self.now], [0]
        self.luck, self.own = [0.0] * len(self.now), [0.0] * len(self.now)
        self.swings: list[Entry] = []
        self.trades: list[Entry] = []
        self.mistakes: dict[tuple[int, int], Entry] = {}  # the worst of each seat at each decision
        self.offered_at: dict[int, Entry] = {}

    def follow(self, move: Move) -> None:
        game, before = self.game, self.now
        if game.refusal(move.seat, move.action):
            game.play_again(move)  # which says why
        action = Action.parse(move.action)
        place = {"move": game.moves + 1, "turn": game.turns + 1}
        expected = before
        if move.seat is not None:
            self.compare(move.seat, action, place)
            if (move.dice or move.cards) and action.verb is not ROLL:
                expected = self.judge.chances(game._state, SAMPLES_TO_BLAME, move.seat, action)
        events = game.play_again(move)
        if action.verb not in (OFFER, REJECT, WITHDRAW):
            self.now = self.judge.chances(game._state, SAMPLES)
        decided = expected if move.dice or move.cards else self.now
        self.luck = [luck + now - then for luck, now, then in zip(self.luck, self.now, decided, strict=True)]
        if move.seat is not None:
            self.own[move.seat] += decided[move.seat] - before[move.seat]
        for event in events:
            self.note_offer(event, move, before, place)
        self.note_swing(move, events, before, place)
        if game.turns >= len(self.chances):
            self.mark()

    def mark(self) -> None:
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
            return PASS.action  # one bid or a slightly different one is no lesson
        twin, memory = state.copy(state.chance), Memory(0)
        twin.offers, memory.quiet_until = [], state.turns + 1
        return seat_policy("hard", twin, seat, memory).choose()

    def compare(self, seat: int, action: Action, place: Entry) -> None:
        better = self.alternative(seat, action)
        if better is None and (action.verb in (OFFER, WITHDRAW, REJECT) or seat in self.game.waiting):
            return
        if better != action:
            cost = self.value(seat, better) - self.value(seat, action)
            pending = self.game.pending
            about = {"square": pending.square} if pending and pending.square is not None else {}
            self.blame(seat, str(action), None if better is None else str(better), cost, place | about)

    def value(self, seat: int, action: Action | None) -> float:
        if action is None or action.verb is ROLL:
            return self.now[seat]
        return self.judge.chances(self.game._state, SAMPLES_TO_BLAME, seat, action)[seat]

    def blame(self, seat: int, action: str, better: str | None, cost: float, place: Entry) -> None:
        """A `better` of None means that it was better left undone."""
        key = seat, self.game.decision
        if cost > self.mistakes.get(key, {"cost": LEAST_COST})["cost"]:
            self.mistakes[key] = place | {"seat": seat, "action": action, "better": better, "cost": cost}

    def note_offer(self, event: Event, move: Move, before: list[float], place: Entry) -> None:
        if event["code"] == "offered":
            self.offered_at[event["offer"]["id"]] = place | {"action": move.action}
        elif event["code"] == "traded":
            offer, changes = event["offer"], [now - then for now, then in zip(self.now, before, strict=True)]
            self.trades.append(place | {"offer": offer, "changes": changes})
            # The offerer chose this trade as much as the one who took it.
            self.own[offer["by"]] += changes[offer["by"]]
            made = self.offered_at[offer["id"]]
            self.blame(offer["by"], made["action"], None, -changes[offer["by"]], made)

    def note_swing(self, move: Move, events: list[Event], before: list[float], place: Entry) -> None:
        seat = max(range(len(before)), key=lambda seat: self.now[seat] - before[seat])
        if self.now[seat] - before[seat] > LEAST_SWING:
            swing = {"seat": seat, "before": before[seat], "after": self.now[seat]}
            self.swings.append(place | swing | cause_of(move, events, self.game._state.pending.kind == "buy"))

    def report(self) -> Entry:
        if self.game.winners and self.moments[-1] != self.game.moves:
            self.mark()  # the turn that the win cut short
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
                    "own_decisions": self.own[seat],
                    "end": self.now[seat],
                    "mistakes": [mistake for mistake in mistakes if mistake["seat"] == seat][:MISTAKES_EACH],
                }
                for seat, start in enumerate(self.chances[0])
            ],
        }


def review(record: Mapping[str, Any], progress: Callable[[int, int], None] | None = None) -> Entry:
    """`progress` is told the moves done and the moves in all, after each one."""
    game, moves = Game.rewound(record)
    reviewer = _Reviewer(game)
    for move in moves:
        reviewer.follow(move)
        if progress:
            progress(game.moves, len(moves))
    return reviewer.report()
