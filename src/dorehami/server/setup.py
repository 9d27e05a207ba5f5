"""From a room's seats and settings to its game."""

from typing import Any

from dorehami import bots, editions
from dorehami.engine.core.chance import Chance, Checkable, Seeded, Typed
from dorehami.game import Game, hosting, whole_seed
from dorehami.server import codes
from dorehami.server.draft import Draft
from dorehami.server.errors import Refuse
from dorehami.server.room import Room, Seat
from dorehami.server.schema.commands import NewTable, Settings

FEWEST_PLAYERS = 2


def bot_level(level: str) -> str:
    """Never `module:Class`: a client must not make the server import anything."""
    if level not in bots.LEVELS:
        raise Refuse("unknown_bot", f"Unknown bot {level!r}: choose from {', '.join(bots.LEVELS)}.")
    return level


def bot_seat(room: Room, level: str, name: str | None, mark: int) -> Seat:
    taken = {seat.name for seat in room.seats}
    usual = next(free for number in range(1, len(taken) + 2) if (free := f"Bot {number}") not in taken)
    return Seat(name=name or usual, mark=mark, bot=bot_level(level))


def _game(draft: Draft, names: list[str], chance: Chance, position: dict[str, Any] | None = None) -> Game:
    room = draft.room
    if room.settings.banker and len(room.people()) < len(room.seats):
        raise Refuse("no_bots")
    try:
        return hosting.start(draft.edition, names, dict(room.settings.options), chance, position)
    except ValueError as error:
        raise Refuse("bad_setup", str(error)) from None


def check(draft: Draft) -> None:
    """Tries the settings on a game of two, so that a bad one is refused when it is made."""
    _game(draft, ["a", "b"], Seeded(0))


def start(draft: Draft) -> None:
    room = draft.edit_room()
    if len(room.seats) < FEWEST_PLAYERS:
        raise Refuse("too_few")
    salts = [seat.salt for seat in room.seats]
    chance = Typed(whole_seed(None)) if room.settings.banker else Checkable(room.secret, salts)
    position = room.position and _dealt_again(room.position, Checkable(room.secret, salts))
    draft.begin(_game(draft, [seat.name for seat in room.seats], chance, position))
    room.position = None


def _dealt_again(position: dict[str, Any], chance: Chance) -> dict[str, Any]:
    """With its decks shuffled, and without the names of those who played it before."""
    decks = {
        name: [cards[place] for place in chance.order(len(cards), f"position:{name}")]
        for name, cards in position["decks"].items()
    }
    players = [{key: value for key, value in facts.items() if key != "name"} for facts in position["players"]]
    return position | {"decks": decks, "players": players}


def new_table(
    wanted: NewTable, edition: editions.Edition, position: dict[str, Any] | None = None
) -> tuple[Draft, list[str | None]]:
    """The table's first revision, and its tokens by seat."""
    room = Room(settings=Settings(**wanted.model_dump(include=set(Settings.model_fields))), position=position)
    if position and len(wanted.seats) != len(position["players"]):
        raise Refuse("bad_setup", f"That game had {len(position['players'])} seats.")
    tokens = [codes.new_token() if seat.bot is None else None for seat in wanted.seats]
    asked = {seat.mark for seat in wanted.seats}
    spare = (mark for mark in range(len(wanted.seats)) if mark not in asked)
    for seat, token in zip(wanted.seats, tokens, strict=True):
        mark = room.free_mark(next(spare) if seat.mark is None else seat.mark)
        if seat.bot is not None:
            room.sit(bot_seat(room, seat.bot, seat.name, mark))
        elif seat.name and token:
            room.sit(Seat(name=seat.name, mark=mark, token_hash=codes.hashed(token)))
    draft = Draft.first(room, edition)
    if wanted.lobby:
        check(draft)
    elif len(room.seats) < FEWEST_PLAYERS:
        raise Refuse("bad_setup", "A game needs at least two players.")
    else:
        start(draft)
    return draft, tokens
