"""The one list of the games."""

from collections.abc import Callable
from typing import Any, Final, final

from dorehami.engine.championspoly import board as championspoly_board
from dorehami.engine.championspoly import cards as championspoly_cards
from dorehami.engine.championspoly import rules as championspoly_rules
from dorehami.engine.championspoly.game import Championspoly
from dorehami.engine.core.board import Board, Kind
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.rules import Option, Rules
from dorehami.engine.core.state import Player, State
from dorehami.engine.monopoly import board as monopoly_board
from dorehami.engine.monopoly import cards as monopoly_cards
from dorehami.engine.monopoly import rules as monopoly_rules
from dorehami.engine.monopoly.game import Monopoly


@final
class GameType:
    """One game: its name, options, squares and cards, and the classes of its board, rules and state."""

    def __init__(
        self,
        name: str,
        options: dict[str, Option],
        kinds: list[Kind],
        effects: list[str],
        token: str,
        dice: int,
        board: Callable[[dict[str, Any]], Board],
        rules: Callable[[Any, dict[str, Any], int, int], Rules],
        state: Callable[[Any, Any, list[Player], Chance], State],
    ) -> None:
        self.name: Final = name
        self.options: Final = options
        self.kinds: Final = kinds
        self.effects: Final = effects
        self.token: Final = token  # This is the word for what is traded beside cash and deeds.
        self.dice: Final = dice  # An ordinary roll has this many.
        self.board: Final = board
        self.rules: Final = rules
        self.state: Final = state


MONOPOLY: Final = GameType(
    "monopoly",
    monopoly_rules.OPTIONS,
    list(monopoly_board.KINDS.values()),
    list(monopoly_cards.EFFECTS),
    monopoly_rules.TOKEN,
    monopoly_rules.DICE,
    monopoly_board.MonopolyBoard,
    monopoly_rules.MonopolyRules,
    Monopoly,
)
CHAMPIONSPOLY: Final = GameType(
    "championspoly",
    championspoly_rules.OPTIONS,
    list(championspoly_board.KINDS.values()),
    list(championspoly_cards.EFFECTS),
    championspoly_rules.TOKEN,
    championspoly_rules.DICE,
    championspoly_board.ChampionspolyBoard,
    championspoly_rules.ChampionspolyRules,
    Championspoly,
)
GAMES: Final[dict[str, GameType]] = {game.name: game for game in [MONOPOLY, CHAMPIONSPOLY]}


def game_type(name: str) -> GameType:
    if name not in GAMES:
        raise ValueError(f"unknown game {name!r}: the games are {', '.join(GAMES)}")
    return GAMES[name]
