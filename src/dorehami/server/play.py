"""A game as its log makes it. The same `apply` plays a new entry and replays a stored one."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import cast

from pydantic import BaseModel

from dorehami.game import Game
from dorehami.server.errors import Refuse
from dorehami.server.schema.game import GameEvent, View
from dorehami.server.schema.messages import LogEntry, Mover

UNDO = "undo"
UNDO_DEPTH = 200
# After an undo the engine would number a decision as it did before, so each undo moves them all on.
_DECISIONS_PER_UNDO = 2**24


class Entry(BaseModel):
    """One stored action. `dice` and `cards` are a banker's; `hash` is the chain's after it."""

    seat: int | None
    action: str
    by: Mover
    key: str | None = None
    dice: list[int] = []
    cards: list[str] = []
    remark: str = ""
    hash: str = ""


@dataclass
class Play:
    game: Game
    banker: bool
    seq: int = 0
    undos: int = 0
    # In banker mode: each move that can be taken back, with the game as it was before.
    undoable: list[tuple[int, Game]] = field(default_factory=list)

    @property
    def decision(self) -> int:
        return self.game.decision + self.undos * _DECISIONS_PER_UNDO

    def copy(self) -> "Play":
        return replace(self, game=self.game.copy(), undoable=list(self.undoable))

    def view(self, seat: int | None) -> View:
        view = cast(View, self.game.view(seat))
        view["decision"] = self.decision
        view["legal"] = self.legal(seat)
        return view

    def legal(self, seat: int | None) -> list[str]:
        return [] if seat is None else [self.named(seat, str(a)) for a in self.game.legal_actions(seat)]

    def named(self, seat: int, action: str) -> str:
        """An `accept` with the id that the server demands of it; any other action as it is."""
        for offer in self.game.offers:
            if offer.to == seat and action == f"accept {offer.by}":
                return f"{action} {offer.id}"
        return action

    def players_in(self) -> list[int]:
        return [seat for seat, player in enumerate(self.game.position()["players"]) if not player["out"]]

    def clock_can_end_it(self) -> bool:
        return not self.game.winners and not self.game.time_called

    def opening(self) -> LogEntry:
        events = cast(list[GameEvent], self.game.opening)
        return {
            "seq": 0,
            "seat": None,
            "action": "start",
            "by": "table",
            "events": events,
            "worth": self._worth(),
        }

    def apply(self, entry: Entry) -> LogEntry:
        told: LogEntry = {
            "seq": self.seq + 1,
            "seat": entry.seat,
            "action": entry.action,
            "by": entry.by,
            "events": [],
        }
        turns = self.game.turns
        if entry.action == UNDO and entry.by == "table":
            told["undoes"] = self._undo()
        else:
            told["events"] = self._move(entry)
        self.seq += 1
        if self.game.turns != turns or self.game.winners:
            told["worth"] = self._worth()
        return told

    def _move(self, entry: Entry) -> list[GameEvent]:
        if self.banker:
            before = self.game.copy()
            events = self.game.apply(entry.seat, entry.action, dice=entry.dice, cards=entry.cards)
            self.undoable = [*self.undoable, (self.seq + 1, before)][-UNDO_DEPTH:]
        else:
            events = self.game.apply(entry.seat, entry.action)
        remark = {"remark": entry.remark} if entry.remark else {}
        return cast(list[GameEvent], [{**e, **remark} if e["code"] == "rejected" else e for e in events])

    def _undo(self) -> int:
        if not self.undoable:
            raise Refuse("cannot_undo")
        seq, before = self.undoable.pop()
        self.game = before.copy()
        self.undos += 1
        return seq

    def _worth(self) -> list[int]:
        return [player["worth"] for player in self.game.view(None)["players"]]


def reopened(log: dict[int, str], banker: bool) -> Play:
    """The game of a stored log, before its first move."""
    return Play(Game.replay(json.loads(log[0])), banker)


def replayed(play: Play, log: dict[int, str]) -> Iterator[tuple[Entry, LogEntry]]:
    """Plays a stored log on. A gap in it, or a move that no longer gives its hash, raises."""
    for seq in range(1, len(log)):
        entry = Entry.model_validate_json(log[seq])
        told = play.apply(entry)
        if entry.hash != play.game.last_hash:
            raise ValueError(f"entry {seq} does not give the hash that was stored with it")
        yield entry, told


def story(log: dict[int, str], banker: bool) -> list[LogEntry]:
    play = reopened(log, banker)
    return [play.opening(), *(told for _, told in replayed(play, log))]
