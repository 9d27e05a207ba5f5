"""Check, then change: one check serves both playing an action and listing the legal ones."""

from typing import Final

from dorehami.engine.core import auctions, debts, trades
from dorehami.engine.core.actions import (
    ACCEPT,
    BANKRUPT,
    BARE,
    BID,
    BUY,
    DECLINE,
    END,
    EXTEND,
    OFFER,
    PASS,
    PAY,
    REJECT,
    RESIGN,
    ROLL,
    SELL,
    TIME,
    WITHDRAW,
    Action,
)
from dorehami.engine.core.illegal import IllegalAction
from dorehami.engine.core.money import present
from dorehami.engine.core.state import ALLOWED, Player, State
from dorehami.engine.core.steps import NOBODY, Auction, Bill, Buy, Debt
from dorehami.engine.core.turns import is_between_moves, next_turn, step_refusal

TABLE: Final = -1


def refusal(state: State, seat: int, action: Action) -> str:
    """Why the action is refused, or `ALLOWED`."""
    verb = action.verb
    if seat == TABLE:
        if verb == EXTEND:
            return state.extend_refusal()
        return "game_over" if state.winners else ALLOWED if verb == TIME else "seat_only"
    if state.winners:
        return "game_over"
    player = state.players[seat]
    if player.out:
        return "out"
    if verb == ROLL or verb == END:
        return state.refusal(player, action)
    if verb == BUY or verb == DECLINE:
        return _buy_refusal(state, player, verb)
    if verb == BID or verb == PASS:
        return auctions.bid_refusal(state, player, action)
    if verb == PAY or verb == BANKRUPT or verb == RESIGN:
        return _debt_refusal(state, player, verb)
    if OFFER <= verb <= WITHDRAW:
        return trades.refusal(state, player, action)
    if verb == TIME or verb == EXTEND:
        return "table_only"
    if verb >= SELL and action.number >= state.board.size:
        return "no_such_square"
    return state.refusal(player, action)


def _buy_refusal(state: State, player: Player, verb: int) -> str:
    step = state.pending
    if not isinstance(step, Buy) or step.seat != player.seat:
        return step_refusal(state, player, isinstance(step, Buy))
    return "short_of_cash" if verb == BUY and player.cash < step.deed.price else ALLOWED


def _debt_refusal(state: State, player: Player, verb: int) -> str:
    debt = state.pending
    if verb == RESIGN and is_between_moves(debt):
        return ALLOWED
    if not isinstance(debt, Debt) or debt.seat != player.seat:
        return step_refusal(state, player, isinstance(debt, Debt))
    if verb == PAY and player.cash < debt.bill.amount:
        return "short_of_cash"
    return "can_pay" if verb == BANKRUPT and debts.can_pay(state, player, debt) else ALLOWED


def play(state: State, seat: int, action: Action) -> None:
    code = refusal(state, seat, action)
    if code:
        raise IllegalAction(code)
    if seat != TABLE:
        _perform(state, state.players[seat], action)
    elif action.verb == EXTEND:
        state.extend()
    elif not state.time_called:
        state.time_called = True
        state.tell("time_called", NOBODY)
    if state.stack:
        _settle(state)
    if state.mover.out and not state.stack and not state.winners:
        next_turn(state)
    state.find_pending()


def _perform(state: State, player: Player, action: Action) -> None:
    verb, step = action.verb, state.pending
    if verb == ROLL or verb == END:
        state.perform(player, action)
    elif OFFER <= verb <= WITHDRAW:
        trades.perform(state, player, action)
    elif verb == RESIGN:
        debts.resign(state, player)
    elif isinstance(step, Buy) and verb == BUY:
        state.stack.pop()
        auctions.buy(state, player.seat, step.deed, step.deed.price, "deed")
    elif isinstance(step, Buy) and verb == DECLINE:
        state.stack.pop()
        state.tell("declined", player.seat, step.deed.index)
        auctions.open_auction(state, step.deed, player.seat)
    elif isinstance(step, Auction) and verb == BID:
        auctions.bid(state, step, player.seat, action.number)
    elif isinstance(step, Auction) and verb == PASS:
        auctions.drop_out(state, step, player.seat)
    elif isinstance(step, Debt) and verb == PAY:
        state.stack.pop()
        present(state, step.bill)
    elif isinstance(step, Debt) and verb == BANKRUPT:
        debts.go_out(state, player, step.bill.to, "bankrupt")
    else:
        state.perform(player, action)


def _settle(state: State) -> None:
    """G2: plays what follows by itself, until somebody must decide."""
    while state.stack and not state.stack[-1].waits:
        step = state.stack.pop()
        if isinstance(step, Bill):
            present(state, step)
        elif isinstance(step, Auction) and step.asker == NOBODY:
            auctions.knock_down(state, step)
        else:
            state.resume(step)


def choices(state: State, seat: int) -> list[Action]:
    """What this seat might want now, refused actions too, in a stable order. Offers are too many to list."""
    if seat == TABLE:
        return [BARE[TIME], BARE[EXTEND]]
    step = state.pending
    found: list[Action] = []
    if is_between_moves(step):
        found += [BARE[ROLL], BARE[END]]
    elif isinstance(step, Buy):
        found += [BARE[BUY], BARE[DECLINE]]
    elif isinstance(step, Auction):
        found += [Action(BID, step.least), BARE[PASS]]
    elif isinstance(step, Debt):
        found += [BARE[PAY], BARE[BANKRUPT]]
    found += state.choices(state.players[seat])
    for offer in state.offers:
        if offer.to == seat:
            found += [Action(ACCEPT, offer.by), Action(REJECT, offer.by)]
        elif offer.by == seat:
            found.append(Action(WITHDRAW, offer.to))
    found.append(BARE[RESIGN])
    return found


def legal_actions(state: State, seat: int) -> list[Action]:
    return [action for action in choices(state, seat) if not refusal(state, seat, action)]
