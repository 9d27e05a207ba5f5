"""Championspoly's amounts and options."""

from typing import Any, Final, final

from dorehami.engine.core.board import Board
from dorehami.engine.core.rules import FEWEST_PLAYERS, Option, Rules, defaults

TOKEN: Final = "star"
DICE: Final = 1
OPTIONS: Final[dict[str, Option]] = {"two_player_auctions": Option(True)}


@final
class ChampionspolyRules(Rules):
    def __init__(self, board: Board, options: dict[str, Any], players: int, version: int) -> None:
        super().__init__(board, options, version, TOKEN, DICE)
        amounts, chosen, further = board.amounts, defaults(OPTIONS) | options, players - FEWEST_PLAYERS
        targets: list[int] = amounts["cups_to_win"]
        self.stars: Final[int] = amounts["stars"]
        self.starting_stars: Final[int] = amounts["starting_stars"]
        self.star_price: Final[int] = amounts["star_price"]
        self.cups_to_win: Final[int] = targets[min(further, len(targets) - 1)]  # C2
        self.auctions: Final[bool] = players > 2 or chosen["two_player_auctions"]  # C5
        self.starting_cash = max(0, self.starting_cash - amounts["cash_cut"] * further)  # C1
