"""A game as its stored moves make it. The same `apply` plays a new move and replays a stored one."""

from typing import Any, NotRequired, TypedDict, cast

from dorehami import Game
from dorehami.game import hosting
from dorehami.game.shapes import GameEvent, OwnView, View
from dorehami.server.errors import Refuse
from dorehami.server.schema.messages import LogEntry, Mover

UNDO = "undo"
UNDO_DEPTH = 50
_REMARKED = ("rejected", "offered")
# After an undo the engine would number a decision as it did before, so each undo moves them all on.
_DECISIONS_PER_UNDO = 2**24


class Entry(TypedDict):
    """One stored action. `dice` and `cards` are a banker's, and `remark` is a bot's."""

    seat: int | None
    action: str
    by: Mover
    key: NotRequired[str]
    dice: NotRequired[list[int]]
    cards: NotRequired[list[str]]
    remark: NotRequired[str]


def by_the_table(action: str, seat: int | None = None) -> Entry:
    return {"seat": seat, "action": action, "by": "table"}


class Play:
    def __init__(self, game: Game, banker: bool) -> None:
        self.game = game
        self.banker = banker
        self.seq = game.moves
        self.first_hash = game.first_hash
        self.undos = 0
        # In banker mode: each move that can be taken back, with the game as it was before.
        self.undoable: tuple[tuple[int, Game], ...] = ()
        self._seen: View | None = None

    def copy(self) -> "Play":
        twin = object.__new__(Play)
        twin.__dict__.update(self.__dict__, game=self.game.copy())
        return twin

    def forget_moves(self) -> None:
        """Keeps a long game as small, and as quick to copy, as a new one."""
        hosting.forget_moves(self.game)
        for _, earlier in self.undoable:
            hosting.forget_moves(earlier)

    @property
    def seen(self) -> View:
        """A spectator's view. It is made once for each move and shared, so it must not be changed."""
        if self._seen is None:
            seen = self.game.view(None)
            seen["decision"] += self.undos * _DECISIONS_PER_UNDO
            self._seen = cast(View, seen)
        return self._seen

    def own_view(self, seat: int | None) -> OwnView:
        own = hosting.own_view(self.game, seat)
        if seat is not None and self.seen["offers"]:
            own["legal"] = [self.named(seat, action) for action in own["legal"]]
        return own

    def view(self, seat: int | None) -> View:
        return cast(View, {**self.seen, **self.own_view(seat)})

    def named(self, seat: int, action: str) -> str:
        """An `accept` with the id that the server demands of it; any other action as it is."""
        for offer in self.seen["offers"]:
            if offer["to"] == seat and action == f"accept {offer['by']}":
                return f"{action} {offer['id']}"
        return action

    def players_in(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seen["players"]) if not player["out"]]

    def clock_can_end_it(self) -> bool:
        return not self.seen["winners"] and not self.seen["time_called"]

    def opening(self) -> LogEntry:
        events = cast(list[GameEvent], self.game.opening)
        return self._with_worth({"seq": 0, "seat": None, "action": "start", "by": "table", "events": events})

    def apply(self, entry: Entry) -> list[dict[str, Any]]:
        """Plays an entry, and gives the engine's events."""
        seat, action = entry["seat"], entry["action"]
        if not self.banker:
            events = self.game.apply(seat, action)
        elif action == UNDO and entry["by"] == "table":
            events = self._undo()
        else:
            before = self.game.copy()
            events = self.game.apply(seat, action, entry.get("dice", ()), entry.get("cards", ()))
            self.undoable = (*self.undoable, (self.seq + 1, before))[-UNDO_DEPTH:]
        self.seq += 1
        self._seen = None
        return events

    def tell(self, entry: Entry) -> LogEntry:
        """Plays an entry, and gives it as the players are told it."""
        turns, undos, undoable = self.game.turns, self.undos, self.undoable
        events = cast(list[GameEvent], self.apply(entry))
        if "remark" in entry:
            events = [{**e, "remark": entry["remark"]} if e["code"] in _REMARKED else e for e in events]
        told: LogEntry = {
            "seq": self.seq,
            "seat": entry["seat"],
            "action": entry["action"],
            "by": entry["by"],
            "events": events,
        }
        if self.undos != undos:
            told["undoes"] = undoable[-1][0]
        return self._with_worth(told) if self.game.turns != turns or self.game.winners else told

    def _undo(self) -> list[dict[str, Any]]:
        if not self.undoable:
            raise Refuse("cannot_undo")
        self.game, self.undoable = self.undoable[-1][1].copy(), self.undoable[:-1]
        self.undos += 1
        return []

    def _with_worth(self, told: LogEntry) -> LogEntry:
        told["worth"] = [player["worth"] for player in self.seen["players"]]
        return told
