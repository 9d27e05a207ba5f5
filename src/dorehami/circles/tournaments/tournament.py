"""All that is kept about a tournament. It is stored whole, so a new field needs a default."""

from dataclasses import dataclass, field
from typing import Any

from dorehami.circles.tournaments.protocol import TournamentPhase
from dorehami.editions.shapes import GameName, Words
from dorehami.table.protocol.messages import TableSettings
from dorehami.table.rounds import RoundClock, seconds_on


@dataclass
class Entrant:
    name: str
    # It is drawn on entering, and breaks the last tie.
    lot: float
    bot: str | None = None
    token_hash: str | None = None
    mark: int | None = None
    replaced_by: str | None = None
    withdrawn: bool = False
    # This one is waiting, under the name of an entrant.
    returns: bool = False

    @property
    def played_by(self) -> str | None:
        """The level of the bot that makes this entrant's moves."""
        return self.bot or self.replaced_by


@dataclass
class Match:
    """One table of one round. Its lists are by seat."""

    id: str
    entrants: list[int]
    # These are the game's own, once it is over.
    places: list[int] | None = None
    worth: list[int] | None = None
    corrected: list[int] | None = None

    @property
    def result(self) -> list[int] | None:
        return self.corrected or self.places


@dataclass
class Tournament:
    id: str
    name: str | None
    organiser_hash: str
    game: GameName
    board: Words
    settings: TableSettings
    table_size: int
    round_count: int
    final: bool
    round_seconds: float | None
    format: int = 1
    # It goes up by one with each change that is stored.
    version: int = 0
    code: str | None = None
    # Once the first round has begun, nobody leaves this list, so an index always means the same entrant.
    entrants: list[Entrant] = field(default_factory=list)
    waiting: list[Entrant] = field(default_factory=list)
    rounds: list[list[Match]] = field(default_factory=list)
    # These are the tables of the rounds to come, which hold for as long as the same entrants play.
    plan: list[list[list[int]]] = field(default_factory=list)
    clock: RoundClock = field(default_factory=lambda: RoundClock(before=0, since=None))
    time_called: bool = False

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Tournament":
        tournament = cls(**data)
        tournament.entrants = [Entrant(**each) for each in data["entrants"]]
        tournament.waiting = [Entrant(**each) for each in data["waiting"]]
        tournament.rounds = [[Match(**match) for match in matches] for matches in data["rounds"]]
        return tournament

    @property
    def phase(self) -> TournamentPhase:
        if not self.rounds:
            return "lobby"
        if any(match.result is None for match in self.rounds[-1]):
            return "playing"
        return "over" if len(self.rounds) == self.round_count + self.final else "between"

    @property
    def final_match(self) -> Match | None:
        return self.rounds[-1][0] if len(self.rounds) > self.round_count else None

    def unfinished(self) -> list[Match]:
        """The tables of this round whose games are not known to be over, even if a result was given."""
        return [match for matches in self.rounds[-1:] for match in matches if match.places is None]

    def playing_on(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    def seconds_left(self, unix: float) -> float | None:
        if self.round_seconds is None:
            return None
        return 0 if self.time_called else max(0, self.round_seconds - seconds_on(self.clock, unix))

    def is_counting_down(self, unix: float) -> bool:
        return self.phase == "playing" and self.clock["since"] is not None and bool(self.seconds_left(unix))

    def give_back(self, stopped: float, unix: float) -> None:
        """Sets the running clock back to where it stood at the date `stopped`."""
        self.clock = {"before": seconds_on(self.clock, stopped), "since": unix}
