"""Buying a deed, and open auctions."""

from dorehami.engine.core.actions import PASS, Action
from dorehami.engine.core.board import Square, indexes
from dorehami.engine.core.money import transfer
from dorehami.engine.core.state import ALLOWED, Player, State
from dorehami.engine.core.steps import BANK, NOBODY, Auction


def buy(state: State, seat: int, deed: Square, price: int, why: str) -> None:
    transfer(state, seat, BANK, price, why, deed.index)
    state.hand_over(deed, seat)


def open_auction(state: State, deed: Square, decliner: int) -> None:
    auction = state.auction(deed, decliner)
    if auction is None or not auction.bidders:
        state.tell("unsold", NOBODY, deed.index)
    else:
        state.push(auction)
        state.tell("auction_opened", NOBODY, deed.index)


def bid_refusal(state: State, player: Player, action: Action) -> str:
    """G6: any bidder who does not lead may bid, up to their cash, or pass."""
    auction = state.pending
    if not isinstance(auction, Auction):
        return "not_now"
    if not auction.bidders >> player.seat & 1:
        return "not_bidding"
    if not auction.waited() >> player.seat & 1:
        return "leading" if auction.leader == player.seat else "asker_waits"
    if action.verb == PASS:
        return ALLOWED
    if action.number < auction.least:
        return "bid_too_low"
    if action.number % state.board.note:
        return "odd_amount"
    return ALLOWED if action.number <= player.cash else "short_of_cash"


def priced_out(state: State, auction: Auction) -> list[int]:
    """The bidders who could not reach the lowest open bid, even by raising all the cash that they can."""
    bidders = [state.players[seat] for seat in indexes(auction.bidders)]
    return [bidder.seat for bidder in bidders if bidder.cash + state.raisable(bidder.deeds) < auction.least]


def bid(state: State, auction: Auction, seat: int, amount: int) -> None:
    auction.leader, auction.bid, auction.least = seat, amount, amount + auction.rise
    auction.waits = auction.waited() != 0
    if state.telling:
        auction.bids[seat] = amount
        state.events.append({"code": "bid", "seat": seat, "square": auction.square.index, "amount": amount})


def drop_out(state: State, auction: Auction, seat: int) -> None:
    auction.bidders &= ~(1 << seat)
    auction.waits = auction.waited() != 0
    state.tell("passed", seat, auction.square.index)


def knock_down(state: State, auction: Auction) -> None:
    """G6: with no bid, nothing is sold."""
    if auction.leader == NOBODY:
        state.tell("unsold", NOBODY, auction.square.index)
    else:
        buy(state, auction.leader, auction.square, auction.bid, "auction")
