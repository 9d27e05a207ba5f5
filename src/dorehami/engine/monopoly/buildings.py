"""Houses and hotels (M11 to M15)."""

from dorehami.engine.core.board import STREET, Square, half
from dorehami.engine.core.money import transfer
from dorehami.engine.core.state import ALLOWED, Player
from dorehami.engine.core.steps import BANK, BUILDING, NOBODY, SELLING, Auction
from dorehami.engine.core.turns import step_refusal
from dorehami.engine.monopoly.estate import HOTEL, Estate
from dorehami.engine.monopoly.steps import Place


def takes_hotel(state: Estate, street: Square) -> bool:
    return state.levels[street.index] >= HOTEL - 1


def next_price(state: Estate, street: Square) -> int:
    return street.hotel if takes_hotel(state, street) else street.house


def cost(street: Square, level: int) -> int:
    """Of everything on a street at this level."""
    return (HOTEL - 1) * street.house + street.hotel if level == HOTEL else level * street.house


def refund(state: Estate, street: Square, level: int) -> int:
    """For everything on a street at this level. G15: building by building."""
    house = half(street.house, state.board.note)
    return (HOTEL - 1) * house + half(street.hotel, state.board.note) if level == HOTEL else level * house


def site_refusal(state: Estate, player: Player, street: Square) -> str:
    """M11, M12: whether the next building may go here, cash and timing aside."""
    if street.kind != STREET:
        return "not_a_street"
    if not player.deeds & street.bit:
        return "not_yours"
    if player.deeds & street.set != street.set:
        return "set_incomplete"
    if state.mortgaged & street.set:
        return "set_mortgaged"
    level = state.levels[street.index]
    if level == HOTEL:
        return "fully_built"
    for other in state.streets_beside(street):
        if state.levels[other.index] < level:
            return "uneven_build"
    if takes_hotel(state, street):
        return ALLOWED if state.hotels else "no_hotels"
    return ALLOWED if state.houses else "no_houses"


def build_refusal(state: Estate, player: Player, street: Square) -> str:
    refused = site_refusal(state, player, street)
    if refused:
        return refused
    if not state.pending.allows & BUILDING:
        return "not_now"
    return ALLOWED if player.cash >= next_price(state, street) else "short_of_cash"


def build(state: Estate, player: Player, street: Square) -> None:
    """M13: the bank's last one is auctioned if another player could place it and pay for it."""
    hotel = takes_hotel(state, street)
    rivals = 0
    if (state.hotels if hotel else state.houses) == 1:
        for other in state.others(player.seat):
            if state.may_buy(other) and sites(state, other, hotel, state.rules.opening_bid):
                rivals |= 1 << other.seat
    if rivals:
        bidders = rivals | 1 << player.seat if state.may_buy(player) else rivals
        state.push(Auction(street, bidders, state.rules.opening_bid, state.rules.least_raise, player.seat))
        state.tell("building_auction_opened", player.seat, street.index, "hotel" if hotel else "house")
    else:
        erect(state, player.seat, street, next_price(state, street))


def erect(state: Estate, seat: int, street: Square, price: int) -> None:
    transfer(state, seat, BANK, price, "hotel" if takes_hotel(state, street) else "house", street.index)
    state.set_level(street, state.levels[street.index] + 1)


def auction_price(state: Estate, street: Square, bid: int) -> int:
    """M13: never less than selling it would return, or buying and selling would print money."""
    return max(bid, half(next_price(state, street), state.board.note))


def won_refusal(state: Estate, player: Player, street: Square, hotel: bool, bid: int) -> str:
    refused = site_refusal(state, player, street)
    if refused:
        return refused
    if takes_hotel(state, street) != hotel:
        return "wrong_building"
    return ALLOWED if player.cash >= auction_price(state, street, bid) else "short_of_cash"


def sites(state: Estate, player: Player, hotel: bool, bid: int) -> list[Square]:
    """Where this player could place a building won with this bid."""
    return [s for s in state.board.among(player.deeds) if not won_refusal(state, player, s, hotel, bid)]


def knock_down(state: Estate, auction: Auction) -> None:
    street = auction.square
    if auction.leader == NOBODY:
        erect(state, auction.asker, street, next_price(state, street))
    elif auction.leader == auction.asker:
        erect(state, auction.asker, street, auction_price(state, street, auction.bid))
    else:
        state.push(Place(auction.leader, takes_hotel(state, street), auction.bid))


def place_refusal(state: Estate, player: Player, street: Square) -> str:
    step = state.pending
    if not isinstance(step, Place) or step.seat != player.seat:
        return step_refusal(state, player, isinstance(step, Place))
    return won_refusal(state, player, street, step.hotel, step.bid)


def sell_refusal(state: Estate, player: Player, street: Square) -> str:
    """M14: evenly, from a street with the most of its set."""
    if not player.deeds & street.bit:
        return "not_yours"
    level = state.levels[street.index]
    if level == 0:
        return "nothing_built" if street.kind == STREET else "not_a_street"
    for other in state.streets_beside(street):
        if state.levels[other.index] > level:
            return "uneven_sale"
    return ALLOWED if state.pending.allows & SELLING else "not_now"


def breaks_set(state: Estate, street: Square) -> bool:
    return state.levels[street.index] == HOTEL and state.houses < HOTEL - 1


def levels_after_sale(state: Estate, street: Square) -> list[int]:
    """Of its whole set. M15: short of houses, all are spread evenly, odd ones on the later squares."""
    streets = state.streets_beside(street)
    if not breaks_set(state, street):
        return [state.levels[s.index] - 1 if s is street else state.levels[s.index] for s in streets]
    houses = state.houses + sum([state.levels[s.index] % HOTEL for s in streets])
    return [(houses + place) // len(streets) for place in range(len(streets))]


def sale_refund(state: Estate, street: Square) -> int:
    total = 0
    for other, level in zip(state.streets_beside(street), levels_after_sale(state, street), strict=True):
        total += refund(state, other, state.levels[other.index]) - refund(state, other, level)
    return total


def sell(state: Estate, seat: int, street: Square) -> None:
    level = state.levels[street.index]
    if not breaks_set(state, street):
        amount = refund(state, street, level) - refund(state, street, level - 1)
        transfer(state, BANK, seat, amount, "hotel_sold" if level == HOTEL else "house_sold", street.index)
        state.set_level(street, level - 1)
        return
    amount, levels, lost = sale_refund(state, street), levels_after_sale(state, street), 0
    for place, other in enumerate(state.streets_beside(street)):
        lost += state.levels[other.index] - levels[place]
        state.set_level(other, levels[place])
    transfer(state, BANK, seat, amount, "set_broken", street.index, lost)
