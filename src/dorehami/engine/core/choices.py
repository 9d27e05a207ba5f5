"""Answering a choice, which a tax with a `percent` or a `pay-or-draw` card opens."""

from typing import Final

from dorehami.engine.actions import CHOOSE, Action
from dorehami.engine.core import cards
from dorehami.engine.core.money import charge_bill
from dorehami.engine.core.state import ALLOWED, Player, State
from dorehami.engine.core.steps import Choice
from dorehami.engine.core.turns import step_refusal

ANSWERS: Final = [Action(CHOOSE, 0), Action(CHOOSE, 1)]


def choose_refusal(state: State, player: Player, option: int) -> str:
    """G7: an option that cash does not cover may be chosen, and becomes a debt."""
    refused = step_refusal(state, player, isinstance(state.pending, Choice))
    return refused or (ALLOWED if option == 0 or option == 1 else "no_such_option")


def choose(state: State, player: Player, choice: Choice, option: int) -> None:
    if option == 0:
        state.emit("chose", player.seat, why="amount")
        charge_bill(state, choice.bill)
    elif choice.share is not None:
        state.emit("chose", player.seat, why="percent")
        charge_bill(state, choice.share)
    else:
        state.emit("chose", player.seat, why="draw")
        cards.draw(state, player, state.board.deck_names.index(choice.deck))
