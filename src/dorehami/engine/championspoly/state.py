"""What a game of Championspoly keeps beside the core's state. `owners` also says who holds each cup."""

from dorehami.engine.championspoly.board import ChampionspolyBoard, ChampionspolySquare
from dorehami.engine.championspoly.rules import ChampionspolyRules
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.state import GenericState, Player


class ChampionspolyState(GenericState[ChampionspolyBoard, ChampionspolyRules]):
    def __init__(
        self, board: ChampionspolyBoard, rules: ChampionspolyRules, players: list[Player], chance: Chance
    ) -> None:
        super().__init__(board, rules, players, chance)
        self.stars: list[int] = [rules.starting_stars] * len(players)
        self.benched: list[bool] = [False] * len(players)
        self.cups_to_win = rules.cups_to_win
        self.star_on_sale = False

    def bank_stars(self) -> int:
        return self.rules.stars - sum(self.stars)

    def cups(self, seat: int) -> list[ChampionspolySquare]:
        return [cup for cup in self.board.cups if self.owners[cup.index] == seat]
