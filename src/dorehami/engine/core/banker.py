"""What people at a real board may do by hand, so that the game can follow a box with rules of its own."""

from dorehami.engine.actions import COLLECT, NO_ID, PUT, Action
from dorehami.engine.core.money import charge, transfer
from dorehami.engine.core.moving import send
from dorehami.engine.core.state import ALLOWED, Player, State
from dorehami.engine.core.steps import BANK
from dorehami.engine.validate import MOST_MONEY


def refusal(state: State, player: Player, action: Action) -> str:
    if not state.chance.is_at_real_board():
        return "banker_only"
    if action.verb is not PUT:
        return _payment_refusal(state, player, action)
    if not 0 <= action.number < state.board.size:
        return "no_such_square"
    return ALLOWED if state.is_between_moves() else "not_now"


def _payment_refusal(state: State, player: Player, action: Action) -> str:
    """Cash may move whenever a trade may. Only between moves may a payment become a debt."""
    amount, payee = action.number, action.payee
    if not 0 < amount <= MOST_MONEY:
        return "bad_amount"
    if amount % state.board.note:
        return "odd_amount"
    if payee != NO_ID and all(other.seat != payee for other in state.others(player.seat)):
        return "no_such_seat"
    if not state.pending.allows_trading:
        return "not_now"
    is_covered = action.verb is COLLECT or amount <= player.cash
    return ALLOWED if is_covered or state.is_between_moves() else "short_of_cash"


def perform(state: State, player: Player, action: Action) -> None:
    if action.verb is COLLECT:
        transfer(state, BANK, player.seat, action.number, "by_hand")
    elif action.verb is not PUT:
        charge(state, player.seat, BANK if action.payee == NO_ID else action.payee, action.number, "by_hand")
    else:
        leaves = action.number != player.at
        send(state, player, action.number, "put")
        if leaves:
            state.taken_off_square(player)
