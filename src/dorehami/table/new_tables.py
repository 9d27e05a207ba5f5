"""Making a table, and going from its seats and settings to its game."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

from dorehami import Game, bots, editions
from dorehami.engine.core.chance import Chance, Checkable, Seeded, Typed
from dorehami.engine.core.rules import FEWEST_PLAYERS
from dorehami.game import hosting
from dorehami.table import codes, names
from dorehami.table.clocks import Time
from dorehami.table.draft import Draft
from dorehami.table.played_game import PlayedGame
from dorehami.table.protocol.commands import NewTable
from dorehami.table.protocol.messages import TableSettings
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import DEFAULT_SETTINGS, Room, Seat, with_settings
from dorehami.table.stored import Revision, StoredTable
from dorehami.table.turns_left import new_expected_time

# A code has six digits, and more only on a server so full that those keep being taken.
CODE_LENGTHS = (6, 6, 6, 6, 7, 7, 9)


def new_room(settings: TableSettings, random: Random, now: Time) -> Room:
    return Room(settings=settings, secret=codes.new_secret(random), created=now.unix)


def new_table(
    wanted: NewTable,
    edition: editions.Edition,
    random: Random,
    now: Time,
    position: dict[str, Any] | None = None,
) -> tuple[Draft, list[str | None]]:
    """Gives the table's first revision, and its tokens by seat."""
    room = new_room(with_settings(DEFAULT_SETTINGS, wanted), random, now)
    room.position = position
    if position and len(wanted["seats"]) != len(position["players"]):
        raise Refuse("bad_setup", f"That game had {len(position['players'])} seats.")
    tokens = _seat_all(room, wanted, random)
    draft = Draft.first(room, edition)
    if wanted.get("lobby"):
        check_settings(draft)
    elif len(room.seats) < FEWEST_PLAYERS:
        raise Refuse("bad_setup", "A game needs at least two players.")
    else:
        start(draft, random)
    return draft, tokens


def edition_wanted(wanted: NewTable) -> str:
    if "edition" not in wanted:
        raise Refuse("bad_request", "edition: Field required")
    return wanted["edition"]


def new_bank(wanted: NewTable, random: Random, now: Time) -> tuple[Draft, list[str | None]]:
    """Gives a plain bank's first revision, and its tokens by seat."""
    if "edition" in wanted or wanted.get("play_on") or any(seat.get("bot") for seat in wanted["seats"]):
        raise Refuse("bad_setup", "A plain bank has no edition, no earlier game and no bots.")
    draft = Draft(StoredTable(), 0)
    draft.room = Room(bank=wanted["bank"], created=now.unix)
    return draft, _seat_all(draft.room, wanted, random)


def _seat_all(room: Room, wanted: NewTable, random: Random) -> list[str | None]:
    tokens: list[str | None] = []
    chosen = [seat.get("name") or "" for seat in wanted["seats"]]
    asked = {seat.get("mark") for seat in wanted["seats"]}
    spare = (mark for mark in range(len(wanted["seats"])) if mark not in asked)
    for seat in wanted["seats"]:
        name, level, mark = seat.get("name"), seat.get("bot"), seat.get("mark")
        mark = room.free_mark(next(spare) if mark is None else mark)
        if level is not None:
            tokens.append(None)
            room.sit(bot_seat([*chosen, *(other.name for other in room.seats)], level, name, mark))
        elif name is not None:
            tokens.append(token := codes.new_token(random))
            room.sit(Seat(names.plain_text(name, "name"), mark, token_hash=codes.hashed(token)))
        else:
            raise Refuse("bad_request", "seats: a seat needs a name or a bot")
    tell_names_apart(room)
    return tokens


def tell_names_apart(room: Room) -> None:
    for seat, name in zip(room.seats, names.told_apart([seat.name for seat in room.seats]), strict=True):
        seat.name = name


def first_revisions(draft: Draft, random: Random) -> Iterator[tuple[str, Revision]]:
    """Gives a new table one id and code after another, for a host to try until its store takes one."""
    if draft.room.play_now:  # Its code is its queue's name, so there is no other to try.
        yield codes.new_id(random), draft.revision()
        return
    for length in CODE_LENGTHS:
        draft.room.code = codes.new_code(random, length)
        yield codes.new_id(random), draft.revision()


def bot_level(level: str) -> str:
    """A level is never `module:Class` here, because a client must not make its host import anything."""
    if level not in bots.LEVELS:
        raise Refuse("unknown_bot", f"Unknown bot {level!r}: choose from {', '.join(bots.LEVELS)}.")
    return level


def bot_seat(taken: list[str], level: str, name: str | None, mark: int) -> Seat:
    usual = next(free for number in count(1) if not names.is_among(free := f"Bot {number}", taken))
    return Seat(usual if name is None else names.plain_text(name, "name"), mark, bot=bot_level(level))


def check_settings(draft: Draft) -> None:
    """Tries the settings on a game of two, so that a bad one is refused when it is made."""
    _game(draft, ["a", "b"], Seeded(0))


def start(draft: Draft, random: Random) -> None:
    room = draft.edit_room()
    if len(room.seats) < FEWEST_PLAYERS:
        raise Refuse("too_few")
    position = room.position and _dealt_again(room.position, _dice(room, random))
    chance = Typed(random.getrandbits(128)) if room.settings["banker"] else _dice(room, random)
    game = _game(draft, [seat.name for seat in room.seats], chance, position)
    expected = new_expected_time(room, PlayedGame(game, room.settings["banker"]), 0, draft.most_moves)
    if expected is not None:
        game.expect_time(expected)
    draft.begin(game)
    room.position = None


def _dice(room: Room, random: Random) -> Chance:
    """A table with no secret makes no promise about its dice."""
    if room.secret:
        return Checkable(room.secret, [seat.salt for seat in room.seats])
    return Seeded(random.getrandbits(128))


def _game(draft: Draft, players: list[str], chance: Chance, position: dict[str, Any] | None = None) -> Game:
    room = draft.room
    if room.settings["banker"] and len(room.people()) < len(room.seats):
        raise Refuse("no_bots")
    try:
        return hosting.start(draft.edition, players, dict(room.settings["options"]), chance, position)
    except ValueError as error:
        raise Refuse("bad_setup", str(error)) from None


def _dealt_again(position: dict[str, Any], chance: Chance) -> dict[str, Any]:
    """Shuffles the position's decks, and drops the names of those who played it before."""
    decks = {
        name: [cards[place] for place in chance.order(len(cards), f"position:{name}")]
        for name, cards in position["decks"].items()
    }
    players = [{key: value for key, value in facts.items() if key != "name"} for facts in position["players"]]
    return position | {"decks": decks, "players": players}
