"""The one table in which the bots look up a game's own parts."""

from typing import Any, Final

from dorehami.bots.championspoly.parts import ChampionspolyParts
from dorehami.bots.game_parts import GameParts
from dorehami.bots.monopoly.parts import MonopolyParts
from dorehami.engine.games import CHAMPIONSPOLY, MONOPOLY

PARTS: Final[dict[str, GameParts[Any]]] = {
    MONOPOLY.name: MonopolyParts(),
    CHAMPIONSPOLY.name: ChampionspolyParts(),
}


def parts_of(game: str) -> GameParts[Any]:
    return PARTS[game]
