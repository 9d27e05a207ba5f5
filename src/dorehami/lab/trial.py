"""The games of a simulation: each one follows from the trial and its own number, wherever it is played."""

from typing import Any, NamedTuple

from dorehami import bots
from dorehami.bots import arena
from dorehami.bots.levels import seat_policy
from dorehami.bots.memory import Memory
from dorehami.engine import setup
from dorehami.engine.core.board import Board
from dorehami.engine.core.chance import Seeded
from dorehami.engine.core.rules import Rules
from dorehami.engine.core.state import State
from dorehami.engine.errors import IllegalAction
from dorehami.errors import Problem
from dorehami.game import hosting, records, whole_seed
from dorehami.game.loaded import LoadedEdition, edition_from_data, load_edition

MOST_ROUNDS = 1000
MOST_ACTIONS_IN_A_TURN = 20_000
TURNS_A_MINUTE = 2


def usual_time(board: Board) -> int:
    """The turns after which the table calls `time`: only Championspoly has a clock of its own (C4)."""
    minutes: int | None = board.amounts.get("minutes")
    return arena.NEVER if minutes is None else minutes * TURNS_A_MINUTE


class Outcome(NamedTuple):
    """Lists are by seat, and seat `s` is played by bot `(s + number) % players`."""

    number: int
    seed: int
    turns: int
    ending: str  # empty for an unfinished game
    first: int
    winners: list[int]
    owners: list[int]  # by square, of deeds and cups at the end; -1 is the bank
    builders: list[int]  # by square, who first had a building there as a turn ended; -1 is nobody
    record: dict[str, Any] | None = None

    def bot_of(self, seat: int, players: int) -> int:
        return (seat + self.number) % players


class Trial(NamedTuple):
    """Plain data, so that it can be sent to another process or machine."""

    edition_name: str
    edition: dict[str, Any]
    bots: list[str]
    seed: int
    options: dict[str, Any]
    time_after: int
    records: bool = False

    @classmethod
    def of(
        cls,
        edition: str,
        levels: list[str],
        seed: int | None = None,
        options: dict[str, Any] | None = None,
        time_after: int | None = None,
    ) -> "Trial":
        """Checks everything before a game is played."""
        loaded = load_edition(edition)
        rules = setup.rules_for(loaded.board, options, len(setup.checked_names(levels)), records.RULES)
        for level in levels:
            bots.create(level, 0)
        time_after = usual_time(loaded.board) if time_after is None else time_after
        chosen = whole_seed(None) % 10**9 if seed is None else whole_seed(seed)
        return cls(loaded.name, loaded.data, list(levels), chosen, rules.options, time_after)

    def play(self, numbers: range) -> list[Outcome]:
        loaded = edition_from_data(self.edition, self.edition_name)
        rules = setup.rules_for(loaded.board, self.options, len(self.bots), records.RULES)
        if self.records or not set(self.bots) <= set(bots.LEVELS):
            return [self._play_in_full(loaded, number) for number in numbers]
        return [self._play_quietly(loaded, rules, number) for number in numbers]

    def _seating(self, number: int) -> tuple[int, list[str]]:
        turn = number % len(self.bots)
        return (self.seed << 32) + number, self.bots[turn:] + self.bots[:turn]

    def _play_quietly(self, loaded: LoadedEdition, rules: Rules, number: int) -> Outcome:
        seed, levels = self._seating(number)
        state = setup.new_state(loaded.board, rules, levels, Seeded(seed))
        setup.begin(state)
        keeper = arena.Timekeeper(state, self.time_after, MOST_ROUNDS)
        seated = [seat_policy(level, state, s, Memory(_bot_seed(seed, s))) for s, level in enumerate(levels)]
        arena.play_on(state, seated, keeper)
        return _outcome(number, seed, state, keeper, None)

    def _play_in_full(self, loaded: LoadedEdition, number: int) -> Outcome:
        """The same game, through the public `Game`: for records, and for someone's own bots."""
        seed, levels = self._seating(number)
        game = hosting.start(loaded, levels, self.options, Seeded(seed))
        players = [bots.create(level, _bot_seed(seed, seat)) for seat, level in enumerate(levels)]
        state, turn, actions = game._state, 0, 0
        keeper = arena.Timekeeper(state, self.time_after, MOST_ROUNDS)
        while keeper.goes_on(state):
            if keeper.calls_time(state):
                game.apply(None, "time")
            seat = arena.next_seat(state)
            action = players[seat].decide(game, seat)
            try:
                game.apply(seat, action)
            except IllegalAction as refusal:
                raise Problem(f"in game {number}, {levels[seat]} played {str(action)!r}: {refusal}") from None
            turn, actions = state.turns, actions + 1 if turn == state.turns else 0
            if actions > MOST_ACTIONS_IN_A_TURN:
                raise Problem(
                    f"in game {number} a turn never ends; {levels[seat]} last played {str(action)!r}"
                )
        return _outcome(number, seed, state, keeper, game.record() if self.records else None)


def _bot_seed(seed: int, seat: int) -> int:
    return (seed * 8 + seat) % (2**31 - 1)


def _outcome(
    number: int, seed: int, state: State, keeper: arena.Timekeeper, record: dict[str, Any] | None
) -> Outcome:
    return Outcome(
        number,
        seed,
        state.turns,
        state.ending,
        keeper.first,
        state.winners,
        state.owners,
        keeper.builders,
        record,
    )
