"""Championspoly's amounts and options, and what a game of it keeps beside the core's state."""

from typing import Any, Final, final

from dorehami.engine.core.board import LOCKER_ROOM, Board, Square
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.state import Player, State, Terms

OPTIONS: Final[dict[str, Any]] = {"two_player_auctions": True}


@final
class LeagueTerms(Terms):
    def __init__(self, board: Board, options: dict[str, Any], players: int) -> None:
        super().__init__(board, options, "star", 1)
        amounts = board.amounts
        targets: list[int] = amounts["cups_to_win"]
        self.stars: Final[int] = amounts["stars"]
        self.starting_stars: Final[int] = amounts["starting_stars"]
        self.star_price: Final[int] = amounts["star_price"]
        self.locker_room: Final[int] = board.first(LOCKER_ROOM)
        self.cups_to_win: Final[int] = targets[min(players - 2, len(targets) - 1)]  # C2
        self.auctions: Final[bool] = players > 2 or (OPTIONS | options)["two_player_auctions"]  # C5
        self.starting_cash = max(0, self.starting_cash - amounts["cash_cut"] * (players - 2))  # C1


class League(State):
    def __init__(self, board: Board, terms: LeagueTerms, players: list[Player], chance: Chance) -> None:
        super().__init__(board, terms, players, chance)
        self.rules: Final = terms
        self.stars: list[int] = [terms.starting_stars] * len(players)
        self.benched: list[bool] = [False] * len(players)
        self.cups_to_win = terms.cups_to_win
        self.star_on_sale = False

    def bank_stars(self) -> int:
        return self.rules.stars - sum(self.stars)

    def cups(self, seat: int) -> list[Square]:
        return [cup for cup in self.board.cups if self.owners[cup.index] == seat]

    def club_rent(self, club: Square, owned: int) -> int:
        """C6: the set's rent, for the owner of all of its colour."""
        return self.board.groups[club.group].set_rent if owned & club.set == club.set else club.rent[0]
