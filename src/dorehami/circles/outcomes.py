"""What players and circles need to know of a table."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from dorehami.circles.layout import Rent, ReviewFigures, Source
from dorehami.circles.places import places
from dorehami.editions.shapes import GameName
from dorehami.lab.review.shapes import Review
from dorehami.table.played_game import PlayedGame
from dorehami.table.protocol.messages import LogEntry
from dorehami.table.room import Room
from dorehami.table.stored import StoredTable

WHOLE_CHANCE = 10_000


class Outcome(NamedTuple):
    """A table at one revision. It has `places` only while its game is over."""

    table: str
    revision: int
    room: Room
    play: PlayedGame | None
    places: list[int]
    rent: Rent | None = None
    review: ReviewFigures | None = None

    @classmethod
    def of(cls, table: str, stored: StoredTable) -> "Outcome":
        """A table replaces its room and its game when they change, so this stays as it is."""
        play = stored.play
        return cls(
            table, stored.number, stored.room, play, places(play) if play and play.game.winners else []
        )

    def with_log(self, log: Sequence[LogEntry]) -> "Outcome":
        """Finds the steepest rent that was charged, whether or not it could be paid."""
        entries = [entry for entry in log if entry["seq"] <= self.started.seq]
        undone = {entry.get("undoes") for entry in entries}
        rents: list[Any] = [
            event
            for entry in entries
            if entry["seq"] not in undone
            for event in entry["events"]
            if event["code"] in ("paid", "owes") and str(event.get("why")).startswith("rent")
        ]
        if not (steepest := max(rents, key=lambda event: event["amount"], default=None)):
            return self
        currency = self.started.game.edition_data.get("currency") or None
        return self._replace(
            rent={"seat": steepest["to"], "amount": steepest["amount"], "currency": currency}
        )

    def with_review(self, review: Review) -> "Outcome":
        figures: ReviewFigures = {
            "play": [round(result["decisions"] * WHOLE_CHANCE) for result in review["results"]],
            "lowest": [
                round(min(chances) * WHOLE_CHANCE) for chances in zip(*review["chances"], strict=True)
            ],
        }
        return self._replace(review=figures)

    @property
    def started(self) -> PlayedGame:
        assert self.play is not None
        return self.play

    @property
    def game(self) -> GameName:
        return cast(GameName, self.started.game.edition_data["game"])

    def source(self, by: str) -> Source:
        return {"table": self.table, "created": self.room.created, "revision": self.revision, "by": by}


def replaces(new: Source, old: Source) -> bool:
    """Late news changes nothing. Nor does another person's copy of a game, which may have been played on."""
    if new["table"] == old["table"]:
        return new["revision"] >= old["revision"]
    return new["by"] == old["by"] and new["created"] > old["created"]
