"""Monopoly: which rule answers each of the core's questions."""

from typing import Any, final

from dorehami.engine.core.actions import (
    BAIL,
    BARE,
    BUILD,
    END,
    GOTO,
    KEEP,
    MORTGAGE,
    MOVE,
    PLACE,
    PLAY_CARD,
    ROLL,
    SELL,
    UNMORTGAGE,
    Action,
)
from dorehami.engine.core.auctions import open_auction
from dorehami.engine.core.board import GO_TO_JAIL, REST, STATION, STREET, TAX, UTILITY, Card, Square
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.money import charge, transfer
from dorehami.engine.core.moving import move
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import ALLOWED, Player
from dorehami.engine.core.steps import BANK, NOBODY, POT, TO_END, TO_ROLL, Auction, Buy, Step
from dorehami.engine.core.turns import next_turn, step_refusal
from dorehami.engine.monopoly import buildings, jail, mortgages, positions, rolling
from dorehami.engine.monopoly.estate import HOTEL, Estate
from dorehami.engine.monopoly.rent import charge_rent
from dorehami.engine.monopoly.steps import Bus, Lift, Lot, MrMonopoly, Place, Release, Triple


@final
class Monopoly(Estate):
    def copy(self, chance: Chance) -> "Monopoly":
        twin = Monopoly(self.board, self.rules, [player.copy() for player in self.players], chance)
        self.copy_into(twin)
        twin.levels, twin.built, twin.mortgaged = self.levels.copy(), self.built, self.mortgaged
        twin.houses, twin.hotels, twin.doubles = self.houses, self.hotels, self.doubles
        twin.jail, twin.jail_cards = self.jail.copy(), [cards.copy() for cards in self.jail_cards]
        return twin

    # Actions

    def refusal(self, player: Player, action: Action) -> str:
        verb, step = action.verb, self.pending
        if verb == ROLL:
            return step_refusal(self, player, step is TO_ROLL)
        if verb == END:
            return step_refusal(self, player, step is TO_END)
        if verb == BAIL or verb == PLAY_CARD:
            return jail.leave_refusal(self, player, verb)
        if verb == KEEP:
            return step_refusal(self, player, isinstance(step, Lift))
        if verb == MOVE:
            wrong = isinstance(step, Bus) and action.number not in step.moves
            return step_refusal(self, player, isinstance(step, Bus)) or ("no_such_move" if wrong else ALLOWED)
        square = self.board.squares[action.number]
        if verb == BUILD:
            return buildings.build_refusal(self, player, square)
        if verb == SELL:
            return buildings.sell_refusal(self, player, square)
        if verb == PLACE:
            return buildings.place_refusal(self, player, square)
        if verb == MORTGAGE:
            return mortgages.mortgage_refusal(self, player, square)
        if verb == UNMORTGAGE:
            return mortgages.unmortgage_refusal(self, player, square)
        if verb == GOTO:
            stays = square.index == player.at
            return step_refusal(self, player, isinstance(step, Triple)) or (
                "same_square" if stays else ALLOWED
            )
        return "not_this_game"

    def perform(self, player: Player, action: Action) -> None:
        verb, seat = action.verb, player.seat
        if verb == ROLL:
            rolling.roll(self, player)
        elif verb == END:
            self.doubles = 0
            next_turn(self)
        elif verb == BUILD:
            buildings.build(self, player, self.board.squares[action.number])
        elif verb == SELL:
            buildings.sell(self, seat, self.board.squares[action.number])
        elif verb == MORTGAGE:
            mortgages.mortgage(self, seat, self.board.squares[action.number])
        elif verb == UNMORTGAGE:
            mortgages.unmortgage(self, seat, self.board.squares[action.number])
        elif verb == BAIL:
            jail.pay_bail(self, player)
        elif verb == PLAY_CARD:
            jail.play_card(self, player)
        else:
            self.answer(self.stack.pop(), player, action.number)

    def answer(self, step: Step, player: Player, number: int) -> None:
        if isinstance(step, Bus):
            move(self, player, number, "bus")
        elif isinstance(step, Triple):
            move(self, player, self.board.steps_to(player.at, number), "triple")
        elif isinstance(step, Place):
            street = self.board.squares[number]
            buildings.erect(self, player.seat, street, buildings.auction_price(self, street, step.bid))
        else:
            self.tell("kept", player.seat)

    def choices(self, player: Player) -> list[Action]:
        step, deeds = self.pending, self.board.among(player.deeds)
        streets = [deed for deed in deeds if deed.kind == STREET]
        found: list[Action] = []
        if step is TO_ROLL and self.jail[player.seat]:
            found += [BARE[BAIL], BARE[PLAY_CARD]]
        elif isinstance(step, Lift):
            found.append(BARE[KEEP])
        elif isinstance(step, Bus):
            found += [Action(MOVE, steps) for steps in step.moves]
        elif isinstance(step, Triple) and step.seat == player.seat:
            found += [Action(GOTO, index) for index in range(self.board.size)]
        elif isinstance(step, Place):
            found += [Action(PLACE, street.index) for street in streets]
        found += [Action(BUILD, street.index) for street in streets]
        found += [Action(SELL, street.index) for street in streets]
        found += [Action(UNMORTGAGE if self.mortgaged & deed.bit else MORTGAGE, deed.index) for deed in deeds]
        return found

    def cash_change(self, player: Player, action: Action) -> int:
        verb, step = action.verb, self.pending
        if verb < SELL:
            return -self.rules.bail if verb == BAIL else 0
        square = self.board.squares[action.number]
        if verb == BUILD:
            return -buildings.next_price(self, square)
        if verb == SELL and self.levels[square.index]:
            return buildings.sale_refund(self, square)
        if verb == PLACE and isinstance(step, Place):
            return -buildings.auction_price(self, square, step.bid)
        if verb == UNMORTGAGE:
            return -mortgages.lifting_cost(self, player.seat, square)
        return square.half if verb == MORTGAGE else 0

    # What follows by itself

    def land(self, player: Player, square: Square, times: int) -> None:
        seat = player.seat
        if square.set:
            owner = self.owners[square.index]
            if owner != NOBODY and owner != seat:
                charge_rent(self, player, square, owner, times)
            elif owner == NOBODY and self.may_buy(player):
                self.push(Buy(seat, square))
        elif square.kind == TAX:
            charge(self, seat, self.rules.fines_go_to, square.amount, "tax", square.index)
        elif square.kind == GO_TO_JAIL:
            jail.send_to_jail(self, player, "square")
        elif square.kind == REST and self.pot:
            transfer(self, POT, seat, self.pot, "pot", square.index)

    def obey(self, player: Player, card: Card) -> None:
        if card.effect == "go-to-jail":
            jail.send_to_jail(self, player, "card")
        elif card.effect == "jail-card":
            self.jail_cards[player.seat].append(self.decks[card.deck].pop())
        elif card.effect == "repairs":
            houses, hotels = 0, 0
            for street in self.board.among(player.deeds & self.built):
                houses += self.levels[street.index] % HOTEL
                hotels += self.levels[street.index] // HOTEL
            amount = houses * card.house + hotels * card.hotel
            charge(self, player.seat, self.rules.fines_go_to, amount, "repairs", count=houses, times=hotels)
        else:
            kind = STATION if card.effect == "next-station" else UTILITY
            move(self, player, self.board.steps_to_kind(player.at, kind), "card", card.times)

    def resume(self, step: Step) -> None:
        if isinstance(step, MrMonopoly):
            rolling.follow_mr_monopoly(self, self.players[step.seat])
        elif isinstance(step, Release):
            jail.release(self, step)
        elif isinstance(step, Lot):
            open_auction(self, step.deed, NOBODY)
        elif isinstance(step, Auction):
            buildings.knock_down(self, step)

    def auction(self, deed: Square, decliner: int) -> Auction | None:
        """M3: everyone may bid, the decliner too."""
        if self.rules.no_auctions:
            return None
        bidders = sum([1 << player.seat for player in self.players if self.may_buy(player)])
        return Auction(deed, bidders, self.rules.opening_bid, self.rules.least_raise)

    # Property

    def raisable(self, deeds: int) -> int:
        total = self.board.halves.of(deeds & ~self.mortgaged)
        for street in self.board.among(deeds & self.built):
            total += buildings.refund(self, street, self.levels[street.index])
        return total

    def worth(self, player: Player) -> int:
        """M21: cash, deeds at their price (half if mortgaged) and buildings at cost."""
        total = player.cash
        for deed in self.board.among(player.deeds):
            total += deed.half if self.mortgaged & deed.bit else deed.price
            total += buildings.cost(deed, self.levels[deed.index])
        return total

    def liquidate(self, player: Player) -> None:
        for street in self.board.among(player.deeds & self.built):
            level = self.levels[street.index]
            amount = buildings.refund(self, street, level)
            transfer(self, BANK, player.seat, amount, "set_broken", street.index, level)
            self.set_level(street, 0)
        for deed in self.board.among(player.deeds & ~self.mortgaged):
            mortgages.mortgage(self, player.seat, deed)

    def forfeit(self, player: Player, creditor: int) -> None:
        self.set_jail(player, 0)
        if player is self.mover:
            self.doubles = 0
        if creditor == BANK:
            mortgages.repossess(self, player)
        else:
            mortgages.bequeath(self, player, creditor)

    # Trades

    def tokens(self, seat: int) -> int:
        return len(self.jail_cards[seat])

    def transfer_cost(self, deeds: int) -> int:
        return mortgages.interest(self, deeds)

    def trade_refusal(self, offer: Offer) -> str:
        """M17: a street is traded only while its set is free of buildings."""
        for deed in self.board.among(offer.give.deeds | offer.get.deeds):
            if self.built & deed.set:
                return "built_on"
        return ALLOWED

    def traded(self, offer: Offer) -> None:
        """M9: the Jail cards held longest are traded first."""
        ours, theirs = self.jail_cards[offer.by], self.jail_cards[offer.to]
        self.jail_cards[offer.by] = ours[offer.give.tokens :] + theirs[: offer.get.tokens]
        self.jail_cards[offer.to] = theirs[offer.get.tokens :] + ours[: offer.give.tokens]
        mortgages.settle_trade(self, offer)

    # Plain data

    def write_position(self, position: dict[str, Any]) -> None:
        positions.write(self, position)

    def read_position(self, position: dict[str, Any]) -> None:
        positions.read(self, position)

    def deed_facts(self, deed: Square) -> dict[str, Any]:
        return positions.deed_facts(self, deed)

    def write_view(self, view: dict[str, Any]) -> None:
        positions.write_view(self, view)
