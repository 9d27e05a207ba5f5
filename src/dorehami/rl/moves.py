"""The action space: a numbered list of moves, in which a trade is put together one step at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from dorehami.engine.actions import NO_ID, OFFER, Action, Bundle
from dorehami.engine.core.board import Board
from dorehami.engine.core.state import State
from dorehami.engine.games import CHAMPIONSPOLY, MONOPOLY
from dorehami.engine.monopoly.board import STREET

RAISES = (0, 10, 25, 50, 100)  # a bid above the lowest open one, in per cent of the square's price
CASH_STEPS = (-100, -20, 20, 100)  # in per cent of an average deed's price


class Move(NamedTuple):
    word: str
    number: int | None = None

    def __str__(self) -> str:
        return self.word if self.number is None else f"{self.word} {self.number}"


def _monopoly_moves(board: Board) -> tuple[list[str], list[Move]]:
    streets = [deed.index for deed in board.deeds if deed.kind is STREET]
    moves = [Move(word, index) for word in ("build", "sell", "place") for index in streets]
    moves += [Move(word, deed.index) for word in ("mortgage", "unmortgage") for deed in board.deeds]
    moves += [Move("move", choice) for choice in range(3)]
    return ["keep", "card"], moves + [Move("goto", index) for index in range(board.size)]


def _championspoly_moves(board: Board) -> tuple[list[str], list[Move]]:
    words = ("sell", "enter", "enter-star")
    return ["star"], [Move(word, club.index) for word in words for club in board.deeds]


# Each gives a game's own moves: the words that stand alone, and the moves that have a number.
_OWN_MOVES = {MONOPOLY.name: _monopoly_moves, CHAMPIONSPOLY.name: _championspoly_moves}


def moves_of(board: Board, players: int) -> list[Move]:
    own_words, own_moves = _OWN_MOVES[board.game](board)
    words = ["roll", "end", "buy", "decline", "pass", "pay", "bankrupt", "bail", "accept", "reject"]
    moves = [Move(word) for word in [*words, *own_words]]
    moves += [Move("bid", rise) for rise in RAISES] + own_moves
    moves += [Move("pick", deed.index) for deed in board.deeds]
    moves += [Move("cash", step) for step in CASH_STEPS] + [Move("token", -1), Move("token", 1)]
    return moves + [Move("offer", seats_on) for seats_on in range(1, players)]


@dataclass
class Draft:
    """A trade being put together. Cash and tokens above zero are given, and below it asked for."""

    deeds: int = 0
    cash: int = 0
    tokens: int = 0

    def offer(self, state: State, seat: int, to: int) -> Action:
        mine = state.players[seat].deeds
        give = Bundle(self.deeds & mine, max(self.cash, 0), max(self.tokens, 0))
        get = Bundle(self.deeds & ~mine, max(-self.cash, 0), max(-self.tokens, 0))
        return Action(OFFER, to, NO_ID, state.rules.token if self.tokens else "", give, get)
