"""The squares that both games have."""

from dorehami.engine.core.board import BONUS, REST, START, TAX, Square
from dorehami.engine.core.money import charge_bill, transfer
from dorehami.engine.core.state import Player, State
from dorehami.engine.core.steps import BANK, Choice


def land(state: State, player: Player, square: Square) -> None:
    kind = square.kind
    if kind is TAX:
        bill = state.fine(player, square.tax, "tax", square.index)
        if square.percent:
            share = state.fine(player, share_of_worth(state, player, square.percent), "tax", square.index)
            state.push(Choice(bill, share, square.percent))
        else:
            charge_bill(state, bill)
    elif kind is BONUS:
        transfer(state, BANK, player.seat, square.bonus, "bonus", square.index)
    elif kind is not START and kind is not REST:
        raise ValueError(f"{state.board.game.title()} has no rule for a {kind.name} square")


def least_cost(state: State, player: Player, square: Square) -> int:
    """What landing on a tax square would cost the player at least. A bonus is a negative cost."""
    if square.percent:
        return min(square.tax, share_of_worth(state, player, square.percent))
    return square.tax - square.bonus


def share_of_worth(state: State, player: Player, percent: int) -> int:
    """M21, C4: that share of the player's worth, rounded down to a note."""
    note = state.board.note
    return state.worth(player) * percent // (100 * note) * note
