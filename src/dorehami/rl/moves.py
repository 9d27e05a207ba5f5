"""The action space: a numbered list of moves, in which a trade is put together one step at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from dorehami.engine.actions import NO_ID, OFFER, Action, Bundle
from dorehami.engine.bitsets import without
from dorehami.engine.core.board import Board
from dorehami.engine.core.state import State

RAISES = (0, 10, 25, 50, 100)  # A bid is the lowest allowed plus this per cent of the price.
CASH_STEPS = (-100, -20, 20, 100)  # These are in per cent of an average deed's price.


class Move(NamedTuple):
    word: str
    number: int | None = None

    def __str__(self) -> str:
        return self.word if self.number is None else f"{self.word} {self.number}"


# These change the cash or the tokens of a trade's draft.
AMOUNT_MOVES = [*(Move("cash", step) for step in CASH_STEPS), Move("token", -1), Move("token", 1)]


def all_moves(board: Board, players: int, own_words: list[str], own_moves: list[Move]) -> list[Move]:
    """Every move, in the order that numbers them. `own_words` and `own_moves` are the game's own."""
    words = ["roll", "end", "buy", "decline", "pass", "pay", "bankrupt", "bail", "accept", "reject"]
    moves = [Move(word) for word in [*words, *own_words]]
    moves += [Move("bid", rise) for rise in RAISES] + own_moves
    moves += [Move("pick", deed.index) for deed in board.deeds]
    moves += AMOUNT_MOVES
    moves += [Move("offer", seats_on) for seats_on in range(1, players)]
    return moves + [Move("choose", option) for option in range(2) if board.has_choices]


@dataclass
class TradeDraft:
    """A trade being put together. Cash and tokens above zero are given, and below it asked for."""

    deeds: int = 0
    cash: int = 0
    tokens: int = 0

    def offer(self, state: State, seat: int, to: int) -> Action:
        mine = state.players[seat].deeds
        give = Bundle(self.deeds & mine, max(self.cash, 0), max(self.tokens, 0))
        get = Bundle(without(self.deeds, mine), max(-self.cash, 0), max(-self.tokens, 0))
        return Action(OFFER, to, NO_ID, state.rules.token if self.tokens else "", give, get)
