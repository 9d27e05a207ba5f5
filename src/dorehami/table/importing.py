"""Making a table of a game's record, to look at or to play on."""

import json
from collections.abc import Container, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, cast

from dorehami import Game, editions
from dorehami.engine.setup import checked_names
from dorehami.errors import Problem
from dorehami.table import codes, names
from dorehami.table.clocks import Time
from dorehami.table.draft import Draft
from dorehami.table.new_tables import bot_level
from dorehami.table.played_game import StoredMove
from dorehami.table.protocol.commands import MovedGame, Settings
from dorehami.table.protocol.fields import NAME_LENGTH
from dorehami.table.protocol.messages import Mover
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import Room, Seat, with_settings
from dorehami.table.uploads import check_for_a_game

# These settings are the table's own, and a record does not hold them.
_NOT_IN_A_RECORD = ("pace", "decision_seconds", "auction_seconds", "minutes", "hints")


@contextmanager
def refusing_bad_records() -> Iterator[None]:
    try:
        yield
    except (ValueError, RecursionError) as error:
        raise Refuse("bad_record", str(error)) from None


def table_of(
    record: Any, levels: dict[int, str], random: Random, now: Time, bots_played: bool = False
) -> Draft:
    """`levels` seats bots, who also made those seats' past moves if `bots_played`.

    Nobody has the other seats' tokens, so each needs a code to be taken.
    """
    game = Game.replay(record)
    if json.dumps(game.record(), sort_keys=True) != json.dumps(record, sort_keys=True):
        raise Problem("the record has been altered: `dorehami verify` says where")
    # Whoever has the record knows the secret, so the game must not be extended.
    room = Room(secret=record["chance"].get("secret", ""), created=now.unix, sealed=True)
    edition, name = game.edition_data, record["edition_name"]
    built_in = name in editions.BUILT_IN and editions.load(name)["game"] == edition["game"]
    room.settings.update(
        {
            "edition": name if built_in else codes.upload_id(edition),
            "options": {option: value for option, value in record["options"].items() if value is not None},
            "pace": "normal",
            "banker": record["chance"]["kind"] == "typed",
        }
    )
    if room.settings["banker"] and levels:
        raise Problem("a game in banker mode has no bots")
    if any(seat >= len(record["players"]) for seat in levels):
        raise Problem(f"this game's seats are 0 to {len(record['players']) - 1}")
    for index, player in enumerate(seat_names(record["players"])):
        seat = Seat(player, index)
        if index in levels:
            seat.bot = bot_level(levels[index])
        else:
            seat.token_hash = codes.hashed(codes.new_token(random))
        room.sit(seat)
    draft = Draft.first(room, edition)
    _play_through(draft, record, game, levels if bots_played else ())
    return draft


def moved_game(record: dict[str, Any], room: Room, played: float) -> MovedGame:
    return {
        "record": record,
        "seats": [{"bot": seat.bot, "mark": seat.mark} for seat in room.seats],
        "settings": cast(Settings, room.settings),
        "played": played,
    }


def table_of_moved(moved: MovedGame, random: Random, now: Time) -> tuple[Draft, list[str | None]]:
    """Gives the table's first revision, and its tokens by seat. Anyone may have written the record."""
    record, seats = moved["record"], moved["seats"]
    levels = {index: seat["bot"] for index, seat in enumerate(seats) if seat["bot"]}
    check_for_a_game(record.get("edition"))
    with refusing_bad_records():
        draft = table_of(record, levels, random, now, bots_played=True)
    room = draft.room
    if len(seats) != len(room.seats) or len({seat["mark"] for seat in seats}) != len(seats):
        raise Refuse("bad_request", "seats: each of the record's players needs one, with a mark of its own")
    if not room.people():
        raise Refuse("bad_request", "seats: at least one must be a person's")
    tokens = [None if seat.bot else codes.new_token(random) for seat in room.seats]
    for seat, given, token in zip(room.seats, seats, tokens, strict=True):
        seat.mark, seat.token_hash = given["mark"], token and codes.hashed(token)
    own = {name: value for name, value in moved["settings"].items() if name in _NOT_IN_A_RECORD}
    room.settings = with_settings(room.settings, cast(Settings, own))
    # The sender could have seen or chosen the dice, so the table promises nothing about them.
    room.secret, room.sealed = "", False
    draft.change["played"] = draft.change["asked_at"] = round(moved["played"], 3)
    return draft, tokens


def seat_names(players: object) -> list[str]:
    return names.told_apart([_seat_name(name, index) for index, name in enumerate(checked_names(players))])


def _seat_name(player: str, index: int) -> str:
    try:
        return names.plain_text(player[:NAME_LENGTH], "name")
    except Refuse:
        return str(index + 1)


def _play_through(draft: Draft, record: dict[str, Any], game: Game, bots: Container[int]) -> None:
    if record["chance"]["kind"] == "given":
        # Its dice came from nowhere that can be asked again, so it is kept as one whole.
        if not game.winners:
            raise Problem("this game's dice came from a script, so it can be imported only once it is over")
        return draft.begin(game)
    draft.begin(Game.replay({**record, "moves": []}))
    expected = {said["moves"]: said["turn"] for said in record.get("expected_time", ())}
    for number, played in enumerate(record["moves"], 1):
        seat = played["seat"]
        by: Mover = "table" if seat is None else "bot" if seat in bots else "player"
        move: StoredMove = {"seat": seat, "action": played["action"], "by": by}
        if draft.room.settings["banker"]:
            move["dice"], move["cards"] = played["dice"], played["cards"]
        if number in expected:
            move["expects"] = expected[number]
        draft.move_as_recorded(move)
