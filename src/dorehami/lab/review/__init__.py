"""Works out where a game was won. `docs/review.md` describes the method and the result."""

from collections.abc import Callable, Generator, Mapping
from typing import Any

from dorehami.engine.actions import TIME
from dorehami.game import Game
from dorehami.game.records import Move
from dorehami.lab.review import lessons
from dorehami.lab.review.accounts import Accounts
from dorehami.lab.review.shapes import Account, PlayerResult, Review, Verdict
from dorehami.lab.review.suspects import Suspects
from dorehami.lab.review.trials import Trials

METHOD = 2  # A stored review that was made by another is made again.


def rewound(record: Mapping[str, Any]) -> tuple[Game, list[Move]]:
    """A record that does not say when time was expected is taken to have expected it when it came."""
    game, moves = Game.rewound(record)
    whistle = next((n for n, move in enumerate(moves) if move.action == TIME.word), None)
    if game.expected_time is None and whistle is not None:
        ahead = game.copy()
        for move in moves[:whistle]:
            ahead.play_again(move)
        game.expect_time(ahead.turns)
    return game, moves


def _check(game: Game, move: Move) -> None:
    if game.refusal(move.seat, move.action):
        game.play_again(move)  # This raises an error that names the illegal move.


def luck_and_decisions(record: Mapping[str, Any]) -> list[Account]:
    """A review's figures by seat, for a fraction of its work."""
    game, moves = rewound(record)
    accounts = Accounts(game)
    for move in moves:
        _check(game, move)
        accounts.play(move)
    return accounts.close()


def _verdict(seat: int, results: list[PlayerResult]) -> Verdict:
    """The others are blamed only for mistakes that the review can name."""
    result = results[seat]
    shares: dict[Verdict, float] = {
        "luck": result["luck"],
        "own": result["own_decisions"],
        "others": result["decisions"] - result["own_decisions"],
    }
    most = max(shares, key=lambda share: shares[share])
    erred = any(other["mistakes"] for other in results if other is not result)
    return "mixed" if shares[most] < 0.01 or (most == "others" and not erred) else most


def review_in_steps(record: Mapping[str, Any]) -> Generator[tuple[int, int], None, Review]:
    """Yields the steps done and the steps in all: one for each move, and as many again for the rollouts."""
    game, moves = rewound(record)
    accounts, suspects, count = Accounts(game), Suspects(game, moves), len(moves)
    for move in moves:
        _check(game, move)
        suspects.look_at_next_move()
        accounts.play(move)
        yield game.moves, 2 * count
    figures = accounts.close()
    trials = Trials(suspects, len(figures))
    for share in trials.run():
        yield count + int(share * (count - 1)), 2 * count
    results: list[PlayerResult] = [
        {
            **account,
            "mistakes": sorted(map(lessons.mistake, trials.mistakes[seat]), key=lambda each: -each["cost"]),
            "best": next(map(lessons.best_decision, trials.best[seat]), None),
        }
        for seat, account in enumerate(figures)
    ]
    if count:
        yield 2 * count, 2 * count
    return {
        "method": METHOD,
        "players": [player.name for player in game._state.players],
        "winners": game.winners,
        "verdicts": [_verdict(seat, results) for seat in game.winners],
        "chances": accounts.chances,
        "moments": accounts.moments,
        "turning_points": accounts.turning_points(),
        "trades": accounts.trades,
        "results": results,
    }


def review(record: Mapping[str, Any], progress: Callable[[int, int], None] | None = None) -> Review:
    """Reviews a record. `progress` is often given the steps done and the steps in all."""
    steps = review_in_steps(record)
    while True:
        try:
            done, total = next(steps)
        except StopIteration as finished:
            result: Review = finished.value
            return result
        if progress:
            progress(done, total)
