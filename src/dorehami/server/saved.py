"""What is stored with each revision of a table, and the table that its revisions add up to."""

from collections import deque
from typing import Any, NotRequired, TypedDict

from pydantic_core import from_json, to_json

from dorehami import Game, editions
from dorehami.server.play import Entry, Play
from dorehami.server.room import Room
from dorehami.server.schema.messages import ChatLine, LogEntry, Phase

RECENT_ENTRIES = 120
_CHAT_KEPT = 100
_OBEYED_KEPT = 256


class Change(TypedDict):
    """One revision. Stored tables must open for ever, so a key is never renamed or given a new meaning."""

    # Seconds of play, and how many had passed when the open decision began. Neither is a time of
    # day, so that a pause or a restart takes nothing from anyone.
    played: float
    asked_at: float
    room: NotRequired[dict[str, Any]]
    edition: NotRequired[editions.Edition]  # the table's own copy, for its lobby
    start: NotRequired[dict[str, Any]]  # the game's record as it began
    moves: NotRequired[list[Entry]]
    hash: NotRequired[str]  # the game's last hash after `moves`
    chat: NotRequired[list[ChatLine]]
    obeyed: NotRequired[str]  # the digest of the command, where it is not a move


def phase_of(play: Play | None) -> Phase:
    return "lobby" if play is None else "over" if play.game.winners else "playing"


class Saved:
    room: Room
    played: float
    asked_at: float

    def __init__(self) -> None:
        self.number = -1
        self.play: Play | None = None
        self.own_edition: editions.Edition | None = None
        # As JSON, which takes a fifth of the memory.
        self.recent: deque[bytes] = deque(maxlen=RECENT_ENTRIES)
        self.chat: deque[ChatLine] = deque(maxlen=_CHAT_KEPT)
        self.obeyed: deque[str] = deque(maxlen=_OBEYED_KEPT)
        self._keys: dict[str, int] = {}

    @property
    def edition(self) -> editions.Edition:
        if self.play:
            return self.play.game.edition_data
        name = self.room.settings.edition
        own = name not in editions.BUILT_IN or self.room.position
        return self.own_edition if self.own_edition and own else editions.load(name)

    def seq_of(self, seat: int, key: str) -> int | None:
        """Of the move that this seat has played under this key."""
        return self._keys.get(f"{seat}{key}")

    def take(self, change: Change, room: Room, play: Play | None, told: list[LogEntry]) -> None:
        """A revision whose moves have already been played."""
        self.room, self.play = room, play
        self.recent.extend(map(to_json, told))
        self._note(change)

    def replay(self, stored: dict[int, str], telling: float = RECENT_ENTRIES) -> list[LogEntry]:
        """Takes the revisions that follow this one, and tells the last so many of their entries.

        A gap, a move that the rules refuse or a wrong hash raises, and leaves this unfit for use.
        """
        changes: list[Change] = [from_json(stored[self.number + 1 + step]) for step in range(len(stored))]
        untold = sum(len(change.get("moves", ())) for change in changes) - telling
        told: list[LogEntry] = []
        last_hash = None
        for change in changes:
            if "room" in change:
                self.room = Room.model_validate(change["room"])
            if "start" in change:
                self.play = Play(Game.replay(change["start"]), self.room.settings.banker)
                told += [self.play.opening()] if untold <= 0 else []
            for entry in change.get("moves", ()):
                assert self.play is not None
                untold -= 1
                if untold < 0:
                    told.append(self.play.tell(entry))
                else:
                    self.play.apply(entry)
            last_hash = change.get("hash", last_hash)
            self._note(change)
        if last_hash and self.play and last_hash != self.play.game.last_hash:
            raise ValueError("the moves do not give the hash that was stored with them")
        self.recent.extend(map(to_json, told[-RECENT_ENTRIES:]))
        return told

    def _note(self, change: Change) -> None:
        self.number += 1
        self.played, self.asked_at = float(change["played"]), float(change["asked_at"])
        if self.play and "moves" in change:
            for seq, entry in enumerate(change["moves"], self.play.seq - len(change["moves"]) + 1):
                if "key" in entry:
                    self._keys[f"{entry['seat']}{entry['key']}"] = seq
        if "edition" in change:
            self.own_edition = change["edition"]
        if "chat" in change:
            self.chat.extend(change["chat"])
        if "obeyed" in change:
            self.obeyed.append(change["obeyed"])
