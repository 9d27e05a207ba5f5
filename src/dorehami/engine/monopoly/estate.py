"""What a game of Monopoly keeps beside the core's state."""

from typing import Final

from dorehami.engine.core.board import Board, Card, Square
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.state import Player, State
from dorehami.engine.monopoly.terms import MonopolyTerms

HOTEL: Final = 5


class Estate(State):
    def __init__(self, board: Board, terms: MonopolyTerms, players: list[Player], chance: Chance) -> None:
        super().__init__(board, terms, players, chance)
        self.rules: Final = terms
        self.levels: list[int] = [0] * board.size
        self.built = 0  # the streets whose level is not 0
        self.mortgaged = 0
        self.rebuilt = 0  # rises with each change to buildings, as `changes` does
        self.houses = terms.houses  # in the bank
        self.hotels = terms.hotels
        self.jail: list[int] = [0] * len(players)  # 0 when free, else the try that comes next
        self.jail_cards: list[list[Card]] = [[] for _ in players]
        self.doubles = 0

    def set_jail(self, player: Player, next_try: int) -> None:
        self.jail[player.seat] = next_try
        if self.rules.no_rent_in_jail:
            self.changes += 1

    def set_level(self, street: Square, level: int) -> None:
        """Trades buildings with the bank until the street has this many."""
        before = self.levels[street.index]
        self.houses += before % HOTEL - level % HOTEL
        self.hotels += before // HOTEL - level // HOTEL
        self.levels[street.index] = level
        self.built = self.built | street.bit if level else self.built & ~street.bit
        self.changes += 1
        self.rebuilt += 1

    def streets_beside(self, street: Square) -> list[Square]:
        """Its whole set, itself included."""
        return self.board.groups[street.group].squares

    def may_buy(self, player: Player) -> bool:
        return not player.out and (player.lapped or not self.rules.lap_before_buying)

    def rolls_speed_die(self, player: Player) -> bool:
        """S1: from the first salary on."""
        return self.rules.speed_die and player.lapped
