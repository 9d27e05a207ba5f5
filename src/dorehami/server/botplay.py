"""The bots and stand-ins of one table: whose move it is, when, and what they play."""

import logging
import secrets
import time

from dorehami import bots
from dorehami.server.draft import Draft
from dorehami.server.play import Entry, Play, by_the_table
from dorehami.server.room import Room
from dorehami.server.schema.messages import LogEntry

logger = logging.getLogger("dorehami")

# Seconds that a person needs to take in each kind of event at the normal pace, and each pace's share.
_BEAT = 0.7
_TO_TAKE_IN = {
    "rolled": 0.5,
    "moved": 0.9,
    "drew": 1.6,
    "traded": 1.6,
    "entered": 1.3,
    "cup_won": 1.5,
    "passed": -0.35,
}
_LONGEST_BEAT = 4.0
_PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.3, "instant": 0.0}
_TO_ANSWER_AN_OFFER = 20.0

# With no pace, bots play in bursts that are stored together, and let others in between.
_BURST_SECONDS = 0.25
_UNATTENDED_BURST_SECONDS = 0.02
# Bots alone can go round for ever, so the table calls time on them.
_MOST_ROUNDS = 1_000


def pause_after(last: LogEntry, room: Room) -> float:
    """How long the table is left to look at the last move before a bot makes the next."""
    beat = _BEAT + sum(_TO_TAKE_IN.get(event["code"], 0) for event in last["events"])
    asked = [room.seats[event["offer"]["to"]] for event in last["events"] if event["code"] == "offered"]
    if last["by"] == "bot" and any(seat.bot is None and not seat.stand_in for seat in asked):
        return _TO_ANSWER_AN_OFFER * _PACES[room.settings.pace]
    return min(beat, _LONGEST_BEAT) * _PACES[room.settings.pace]


def _played(room: Room, stand_ins: bool) -> list[int]:
    return [index for index, seat in enumerate(room.seats) if seat.bot or (seat.stand_in and stand_ins)]


def _nobody_left(room: Room, play: Play) -> bool:
    return set(play.players_in()) <= set(_played(room, stand_ins=True))


def unattended(room: Room, play: Play) -> bool:
    """Whether bots would play on at full speed, with no person to wait for."""
    return room.settings.pace == "instant" and _nobody_left(room, play)


def next_seat(room: Room, play: Play, stand_ins: bool) -> int | None:
    """An offer is answered first. In an auction the bots take turns."""
    played, waiting = _played(room, stand_ins), play.seen["waiting"]
    if not played or not waiting or room.paused:
        return None
    turn = play.seq % len(waiting)
    due = [*(offer["to"] for offer in play.seen["offers"]), *waiting[turn:], *waiting[:turn]]
    return next((seat for seat in due if seat in played), None)


class Bots:
    """Each is kept for the game, since it remembers what it has offered."""

    def __init__(self) -> None:
        self._seated: dict[int, bots.Bot] = {}

    def play(self, draft: Draft, stand_ins: bool) -> None:
        """Moves on a draft, which nothing else touches, so this can run off the event loop."""
        room, play = draft.room, draft.edit_play()
        burst = _UNATTENDED_BURST_SECONDS if unattended(room, play) else _BURST_SECONDS
        until = time.thread_time() + (burst if room.settings.pace == "instant" else 0)
        while (seat := next_seat(room, play, stand_ins)) is not None:
            draft.move(self._decide(room, play, seat))
            if _endless(room, play):
                draft.move(by_the_table("time"))
            if time.thread_time() >= until:
                return

    def _decide(self, room: Room, play: Play, seat: int) -> Entry:
        level = room.seats[seat].bot
        entry: Entry = {"seat": seat, "action": "", "by": "bot" if level else "stand_in"}
        try:
            if seat not in self._seated:
                seed = secrets.randbits(31)
                self._seated[seat] = bots.create(level, seed) if level else bots.stand_in(seed)
            bot = self._seated[seat]
            entry["action"] = action = str(bot.decide(play.game, seat))
            if refusal := play.game.refusal(seat, action):
                raise ValueError(f"{action}: {refusal}")
            if bot.remark and action.startswith(("reject", "offer")):
                entry["remark"] = bot.remark
        except Exception:  # A bot's bug must not freeze a table of people.
            logger.exception("A bot failed, so the plainest move was played for it")
            entry["action"] = _plainest(play.own_view(seat)["legal"])
        return entry


def _plainest(legal: list[str]) -> str:
    order = ["reject", "pay", "roll", "end", "pass", "decline", "keep", "place", "move", "goto", "enter"]
    order += ["bankrupt", "mortgage", "sell"]
    return next(text for verb in order for text in legal if text.split()[0] == verb)


def _endless(room: Room, play: Play) -> bool:
    if play.game.turns < _MOST_ROUNDS * len(room.seats) or not play.clock_can_end_it():
        return False
    return _nobody_left(room, play)
