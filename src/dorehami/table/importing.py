"""Making a table of a game's record, to look at or to play on."""

import json
from random import Random
from typing import Any

from dorehami import Game, editions
from dorehami.errors import Problem
from dorehami.table import codes, names
from dorehami.table.clocks import Time
from dorehami.table.draft import Draft
from dorehami.table.new_tables import bot_level, tell_names_apart
from dorehami.table.played_game import StoredMove
from dorehami.table.protocol.fields import NAME_LENGTH
from dorehami.table.protocol.refusals import Refuse
from dorehami.table.room import Room, Seat


def table_of(record: Any, levels: dict[int, str], random: Random, now: Time) -> Draft:
    """`levels` seats bots. Nobody has the other seats' tokens, so each needs a code to be taken."""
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
    for index, player in enumerate(record["players"]):
        seat = Seat(_seat_name(player, index), index)
        if index in levels:
            seat.bot = bot_level(levels[index])
        else:
            seat.token_hash = codes.hashed(codes.new_token(random))
        room.sit(seat)
    tell_names_apart(room)
    draft = Draft.first(room, edition)
    _play_through(draft, record, game)
    return draft


def _seat_name(player: str, index: int) -> str:
    try:
        return names.plain_text(player[:NAME_LENGTH], "name")
    except Refuse:
        return str(index + 1)


def _play_through(draft: Draft, record: dict[str, Any], game: Game) -> None:
    if record["chance"]["kind"] == "given":
        # Its dice came from nowhere that can be asked again, so it is kept as one whole.
        if not game.winners:
            raise Problem("this game's dice came from a script, so it can be imported only once it is over")
        return draft.begin(game)
    draft.begin(Game.replay({**record, "moves": []}))
    for played in record["moves"]:
        seat = played["seat"]
        move: StoredMove = {
            "seat": seat,
            "action": played["action"],
            "by": "table" if seat is None else "player",
        }
        if draft.room.settings["banker"]:
            move["dice"], move["cards"] = played["dice"], played["cards"]
        draft.move(move)
