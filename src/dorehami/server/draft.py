"""A table's next revision. Commands change a draft; the table takes it over once it is stored."""

import json
from dataclasses import dataclass, field

from dorehami import Game, IllegalAction
from dorehami.server.errors import Refuse, refused_by_the_rules
from dorehami.server.play import Entry, Play
from dorehami.server.room import Room
from dorehami.server.schema.messages import ChatLine, LogEntry, Phase
from dorehami.server.store import Revision


def phase_of(play: Play | None) -> Phase:
    return "lobby" if play is None else "over" if play.game.winners else "playing"


def can_extend(room: Room, play: Play | None) -> bool:
    """C3: the engine knows the rule, and the table how long the win took."""
    if play is None or room.sealed or play.game.ending != "cups":
        return False
    in_time: bool = room.played < 60 * play.game.edition_data["amounts"]["extend_minutes"]
    return in_time and play.game.refusal(None, "extend") is None


def _question(play: Play) -> tuple[object, ...]:
    """The decision clock starts again when this changes: with each bid, and as a debtor raises cash."""
    pending, waiting = play.game.pending, play.game.waiting
    if pending is not None and pending.kind == "auction":
        return play.decision, pending.least
    if pending is not None and pending.kind == "debt":
        return play.decision, play.game.position()["players"][waiting[0]]["cash"]
    return play.decision, waiting


@dataclass
class Draft:
    room: Room
    play: Play | None = None
    log: dict[int, str] = field(default_factory=dict)
    told: list[LogEntry] = field(default_factory=list)
    keys: dict[tuple[int | None, str], int] = field(default_factory=dict)
    chat: list[ChatLine] = field(default_factory=list)

    @property
    def started(self) -> Play:
        if self.play is None:
            raise Refuse("not_started")
        return self.play

    def begin(self, game: Game) -> None:
        self.play = Play(game, self.room.settings.banker)
        self.log[0] = json.dumps(game.record())
        self.told.append(self.play.opening())

    def move(self, entry: Entry) -> int:
        """Plays an entry, and gives its `seq`."""
        play = self.started
        question = _question(play)
        try:
            self.told.append(play.apply(entry))
        except IllegalAction as error:
            raise refused_by_the_rules(error) from None
        entry.hash = play.game.last_hash
        self.log[play.seq] = entry.model_dump_json(exclude_defaults=True)
        if entry.key is not None:
            self.keys[entry.seat, entry.key] = play.seq
        if _question(play) != question:
            self.room.asked_at = self.room.played
        return play.seq

    def revision(self, table: str, number: int) -> Revision:
        phase = phase_of(self.play)
        if phase == "over" and not (self.room.settings.banker or can_extend(self.room, self.play)):
            self.room.code = None  # Codes are few, so a finished table gives its own back.
        chat = {line["id"]: json.dumps(line) for line in self.chat}
        return Revision(table, number, phase, self.room.code, self.room.model_dump_json(), self.log, chat)
