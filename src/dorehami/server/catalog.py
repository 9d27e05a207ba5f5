"""What the lobby offers: editions, bots, options and presets."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from dorehami import bots, editions
from dorehami.editions.shapes import GameName
from dorehami.game import options_of
from dorehami.server.schema.fields import CHAT_LENGTH, NAME_LENGTH
from dorehami.server.schema.messages import Catalog, GameInfo, OptionInfo, Preset

# Each number's choices, with the rulebook's first.
_VALUES = {"dealt_deeds": [0, 1, 2, 3], "starting_cash": [1500, 1000, 2000, 2500]}
_PRESETS: dict[GameName, list[Preset]] = {
    "monopoly": [
        {"id": "book", "options": {}, "minutes": None},
        {"id": "quick", "options": {"speed_die": True, "dealt_deeds": 2}, "minutes": 45},
        {
            "id": "family",
            "options": {"no_auctions": True, "parking_pot": True, "double_salary": True, "gifts": True},
            "minutes": 90,
        },
    ],
    "championspoly": [
        {"id": "book", "options": {}, "minutes": None},
        {"id": "quick", "options": {}, "minutes": 30},
        {"id": "family", "options": {"two_player_auctions": False}, "minutes": 60},
    ],
}


def _game(game: GameName, lengths: dict[str, Any]) -> GameInfo:
    options = []
    for name, default in options_of(game).items():
        option: OptionInfo = {
            "name": name,
            "default": default,
            "turns": lengths.get("options", {}).get(name, {}),
        }
        if name in _VALUES:
            option["default"], option["values"] = _VALUES[name][0], sorted(_VALUES[name])
        if name == "speed_die_on_doubles":
            option["needs"] = "speed_die"
        if name == "starting_cash":
            option["money"] = True
        options.append(option)
    return {"game": game, "turns": lengths.get("turns", 0), "options": options, "presets": _PRESETS[game]}


@cache
def catalog() -> Catalog:
    measured = files("dorehami") / "lab" / "lengths.json"
    lengths = json.loads(measured.read_text("utf-8")) if measured.is_file() else {}
    boards = {name: editions.load(name) for name in editions.BUILT_IN}
    return {
        "editions": [
            {"id": name, "game": data["game"], "name": data["name"]} for name, data in boards.items()
        ],
        "games": [_game(game, lengths.get(game, {})) for game in _PRESETS],
        "bots": list(bots.LEVELS),
        "fewest_players": 2,
        "most_players": 8,
        "name_length": NAME_LENGTH,
        "chat_length": CHAT_LENGTH,
    }
