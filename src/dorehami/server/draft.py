"""A table's next revision. Commands change a draft; the table takes it over once it is stored."""

from pydantic_core import to_json

from dorehami import Game, IllegalAction, editions
from dorehami.game.shapes import View
from dorehami.server.errors import Refuse, refused_by_the_rules
from dorehami.server.play import Entry, Play
from dorehami.server.room import Room
from dorehami.server.saved import Change, Saved, phase_of
from dorehami.server.schema.messages import LogEntry
from dorehami.server.store.database import Listing, Revision


def can_extend(room: Room, play: Play | None, played: float) -> bool:
    """C3: the engine knows the rule, and the table how long the win took."""
    if play is None or room.sealed or play.game.ending != "cups":
        return False
    in_time: bool = played < 60 * play.game.edition_data["amounts"]["extend_minutes"]
    return in_time and play.game.refusal(None, "extend") is None


def _question(view: View) -> tuple[int, object]:
    """The decision clock starts again when this changes: with each bid, and as a debtor raises cash."""
    pending = view["pending"]
    if pending and pending["kind"] == "auction":
        return view["decision"], pending["least"]
    if pending and pending["kind"] == "debt":
        return view["decision"], view["players"][view["waiting"][0]]["cash"]
    return view["decision"], view["waiting"]


class Draft:
    """`room` and `play` are the table's own until `edit_room` and `edit_play` copy them."""

    def __init__(self, saved: Saved, played: float) -> None:
        self.saved = saved
        self.room = saved.room
        self.play = saved.play
        self.change: Change = {"played": round(played, 3), "asked_at": saved.asked_at}
        self.told: list[LogEntry] = []

    @classmethod
    def first(cls, room: Room, edition: editions.Edition) -> "Draft":
        """Of a table that does not exist yet."""
        nothing = Saved()
        nothing.room, nothing.asked_at = room, 0
        draft = cls(nothing, 0)
        draft.choose(edition)
        return draft

    @property
    def edition(self) -> editions.Edition:
        name = self.room.settings.edition
        if self.play is None and name in editions.BUILT_IN and not self.room.position:
            return editions.load(name)
        return self.change.get("edition") or self.saved.edition

    @property
    def started(self) -> Play:
        if self.play is None:
            raise Refuse("not_started")
        return self.play

    def edit_room(self) -> Room:
        if self.room is self.saved.room and self.saved.number >= 0:
            self.room = self.room.model_copy(deep=True)
        return self.room

    def edit_play(self) -> Play:
        if self.play is self.saved.play:
            self.play = self.started.copy()
        return self.started

    def choose(self, edition: editions.Edition) -> None:
        """Keeps the edition that the settings name, unless every server has it and any release's will do."""
        if self.room.settings.edition not in editions.BUILT_IN or self.room.position:
            self.change["edition"] = edition

    def begin(self, game: Game) -> None:
        self.play = Play(game, self.room.settings.banker)
        self.change["start"] = game.record()
        self.told.append(self.play.opening())

    def move(self, entry: Entry) -> int:
        """Plays an entry, and gives its `seq`."""
        play = self.edit_play()
        question = _question(play.seen)
        try:
            self.told.append(play.tell(entry))
        except IllegalAction as error:
            raise refused_by_the_rules(error) from None
        self.change.setdefault("moves", []).append(entry)
        self.change["hash"] = play.game.last_hash
        if _question(play.seen) != question:
            self.ask_again()
        return play.seq

    def ask_again(self) -> None:
        """Starts the decision clock afresh."""
        self.change["asked_at"] = self.change["played"]

    def dismiss_stand_in(self, index: int) -> None:
        seat = self.room.seats[index]
        if seat.stand_in and index in self.started.seen["waiting"]:
            self.ask_again()
        if seat.stand_in or seat.votes:
            seat = self.edit_room().seats[index]
            seat.stand_in, seat.votes = False, []

    def revision(self, table: str) -> Revision:
        saved, phase = self.saved, phase_of(self.play)
        if phase == "over" and self.room.code and not self._may_go_on():
            self.edit_room().code = None  # Codes are few, so a finished table gives its own back.
        if saved.number < 0 or (self.room is not saved.room and self.room != saved.room):
            self.change["room"] = self.room.model_dump()
        listed = saved.number >= 0 and phase == phase_of(saved.play) and self.room.code == saved.room.code
        listing = None if listed else Listing(phase, self.room.code)
        return Revision(table, saved.number + 1, to_json(self.change).decode(), listing)

    def _may_go_on(self) -> bool:
        return self.room.settings.banker or can_extend(self.room, self.play, self.change["played"])
