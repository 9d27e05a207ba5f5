"""The one table in which the environments look up a game's own moves and observations."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dorehami.engine.championspoly.state import ChampionspolyState
from dorehami.engine.core.board import Board
from dorehami.engine.games import CHAMPIONSPOLY, MONOPOLY
from dorehami.engine.monopoly.board import HOTEL, STREET
from dorehami.engine.monopoly.state import MonopolyState
from dorehami.rl.moves import Move


class OwnFacts(NamedTuple):
    """The part of an observation that the games fill in differently. Lists hold values from 0 to 1."""

    detained: list[float]  # By seat, this is the tries used in Jail, or whether the player is benched.
    progress: list[float]  # By seat, this is whether they have lapped, or their share of the cups needed.
    buildings: list[float]  # This goes by square.
    mortgaged: int = 0
    pot: int = 0


class GameParts(NamedTuple):
    words: list[str]  # These are the game's own moves that have no number.
    numbered_moves: Callable[[Board], list[Move]]
    facts: Callable[[Any], OwnFacts]


def _monopoly_moves(board: Board) -> list[Move]:
    streets = [deed.index for deed in board.deeds if deed.kind is STREET]
    moves = [Move(word, index) for word in ("build", "sell", "place") for index in streets]
    moves += [Move(word, deed.index) for word in ("mortgage", "unmortgage") for deed in board.deeds]
    moves += [Move("move", choice) for choice in range(3)]
    return moves + [Move("goto", index) for index in range(board.size)]


def _monopoly_facts(state: MonopolyState) -> OwnFacts:
    return OwnFacts(
        detained=[tries / state.rules.jail_tries for tries in state.jail],
        progress=[float(lapped) for lapped in state.lapped],
        buildings=[level / HOTEL for level in state.levels],
        mortgaged=state.mortgaged,
        pot=state.pot,
    )


def _championspoly_moves(board: Board) -> list[Move]:
    return [Move(word, club.index) for word in ("sell", "enter", "enter-star") for club in board.deeds]


def _championspoly_facts(state: ChampionspolyState) -> OwnFacts:
    return OwnFacts(
        detained=[float(benched) for benched in state.benched],
        progress=[min(1, len(state.cups(player.seat)) / state.cups_to_win) for player in state.players],
        buildings=[0.0] * state.board.size,
    )


PARTS = {
    MONOPOLY.name: GameParts(["keep", "card"], _monopoly_moves, _monopoly_facts),
    CHAMPIONSPOLY.name: GameParts(["star"], _championspoly_moves, _championspoly_facts),
}
