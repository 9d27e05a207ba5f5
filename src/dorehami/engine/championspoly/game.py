"""Championspoly: which rule answers each of the core's questions."""

from typing import Any, final

from dorehami.engine.championspoly import matches, positions
from dorehami.engine.championspoly.league import League
from dorehami.engine.championspoly.matches import Match
from dorehami.engine.core.actions import BAIL, BARE, END, ENTER, ROLL, SELL, STAR, Action, Bundle
from dorehami.engine.core.board import CLUB, CUP, LOCKER_ROOM, Card, Square, count
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.money import charge, transfer
from dorehami.engine.core.moving import move, put
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.state import ALLOWED, Player
from dorehami.engine.core.steps import BANK, NOBODY, SELLING, TO_END, TO_ROLL, Auction, Buy
from dorehami.engine.core.turns import next_turn, step_refusal, tell_roll


@final
class Championspoly(League):
    def copy(self, chance: Chance) -> "Championspoly":
        twin = Championspoly(self.board, self.rules, [player.copy() for player in self.players], chance)
        self.copy_into(twin)
        twin.stars, twin.benched = self.stars.copy(), self.benched.copy()
        twin.cups_to_win, twin.star_on_sale = self.cups_to_win, self.star_on_sale
        return twin

    # Actions

    def refusal(self, player: Player, action: Action) -> str:
        verb, step, benched = action.verb, self.pending, self.benched[player.seat]
        if verb == ROLL:
            return step_refusal(self, player, step is TO_ROLL) or ("benched" if benched else ALLOWED)
        if verb == END:  # C14: a benched player may miss the turn
            return step_refusal(self, player, step is TO_END or (step is TO_ROLL and benched))
        if verb == BAIL:
            return step_refusal(self, player, step is TO_ROLL) or self.bail_refusal(player)
        if verb == STAR:
            return step_refusal(self, player, step is TO_END) or self.star_refusal(player)
        if verb == SELL:
            return self.sell_refusal(player, self.board.squares[action.number])
        if verb == ENTER:
            return matches.enter_refusal(self, player, self.board.squares[action.number], action.token != "")
        return "not_this_game"

    def bail_refusal(self, player: Player) -> str:
        if not self.benched[player.seat]:
            return "not_benched"
        return ALLOWED if player.cash >= self.rules.bail else "short_of_cash"

    def star_refusal(self, player: Player) -> str:
        """C7: one, after landing on your own club, while the bank has any."""
        if not self.star_on_sale:
            return "no_star_on_sale"
        if not self.bank_stars():
            return "no_stars_left"
        return ALLOWED if player.cash >= self.rules.star_price else "short_of_cash"

    def sell_refusal(self, player: Player, club: Square) -> str:
        """C12, C15: in a match only the entrant sells, and never so as to be unable to enter."""
        if not player.deeds & club.bit:
            return "not_yours"
        step = self.pending
        if not isinstance(step, Match) or step.seat != player.seat:
            return ALLOWED if step.allows & SELLING else "not_now"
        able = matches.can_enter(self, step.cup, player.deeds & ~club.bit, player.cash + club.half, step.fee)
        return ALLOWED if able else "needed_for_match"

    def perform(self, player: Player, action: Action) -> None:
        verb, seat, step = action.verb, player.seat, self.pending
        if verb == ROLL:
            self.roll(player)
        elif verb == END:
            if self.may_roll:
                self.benched[seat] = False
                self.tell("missed_turn", seat)
            self.star_on_sale = False
            next_turn(self)
        elif verb == BAIL:
            transfer(self, seat, BANK, self.rules.bail, "bench")
            self.benched[seat] = False
        elif verb == STAR:
            transfer(self, seat, BANK, self.rules.star_price, "star")
            self.stars[seat] += 1
            self.star_on_sale = False
        elif verb == SELL:
            self.sell(seat, self.board.squares[action.number])
        elif isinstance(step, Match):
            self.stack.pop()
            matches.enter(self, step, self.board.squares[action.number], action.token != "")

    def roll(self, player: Player) -> None:
        """C1: one die, with no further roll."""
        self.chance.expect(player.seat, 1, "move")
        die = self.chance.die()
        if self.telling:
            tell_roll(self, player, [die], "move")
        self.may_roll = False
        self.open_turn_decision()
        move(self, player, die, "roll")

    def sell(self, seat: int, club: Square) -> None:
        transfer(self, BANK, seat, club.half, "club_sold", club.index)
        self.hand_over(club, BANK)

    def choices(self, player: Player) -> list[Action]:
        step = self.pending
        found: list[Action] = []
        if step is TO_ROLL and self.benched[player.seat]:
            found.append(BARE[BAIL])
        elif step is TO_END and self.star_on_sale:
            found.append(BARE[STAR])
        elif isinstance(step, Match):
            for club in self.board.among(player.deeds & step.cup.clubs):
                found += [Action(ENTER, club.index), Action(ENTER, club.index, token="star")]
        return found + [Action(SELL, club.index) for club in self.board.among(player.deeds)]

    def cash_change(self, player: Player, action: Action) -> int:
        verb, step = action.verb, self.pending
        if verb == SELL:
            return self.board.squares[action.number].half
        if verb == ENTER and isinstance(step, Match):
            return -matches.fee_for(self, step.cup, player.seat)
        return -self.rules.bail if verb == BAIL else -self.rules.star_price if verb == STAR else 0

    def extend_refusal(self) -> str:
        """C3: once, after a win by cups, and not after `time`."""
        first = self.cups_to_win == self.rules.cups_to_win
        return ALLOWED if self.ending == "cups" and first and not self.time_called else "cannot_extend"

    def extend(self) -> None:
        self.winners, self.ending = [], ""
        self.cups_to_win += 1
        self.changes += 1
        self.open_turn_decision()
        if self.telling:
            self.events.append({"code": "extended", "cups": self.cups_to_win})

    # What follows by itself

    def land(self, player: Player, square: Square, times: int) -> None:
        seat = player.seat
        if square.kind == CLUB:
            owner = self.owners[square.index]
            if owner == NOBODY:
                self.push(Buy(seat, square))
            elif owner == seat:
                self.star_on_sale = True
            else:
                owned = self.players[owner].deeds
                why = "rent_set" if owned & square.set == square.set else "rent"
                charge(self, seat, owner, self.club_rent(square, owned), why, square.index)
        elif square.kind == CUP:
            matches.land_on_cup(self, player, square)
        elif square.kind == LOCKER_ROOM:
            self.benched[seat] = True
            self.tell("benched", seat)

    def obey(self, player: Player, card: Card) -> None:
        seat = player.seat
        if card.effect == "next-cup":
            move(self, player, self.board.steps_to_kind(player.at, CUP), "card")
        elif card.effect == "go-to-locker-room":
            put(self, player, self.rules.locker_room, 0, "sent")
            self.land(player, self.board.squares[player.at], 0)
        elif card.effect == "pay-per-club":
            clubs = count(player.deeds)
            charge(self, seat, BANK, clubs * card.amount, "per_club", count=clubs)
        elif card.effect == "gain-star" and self.bank_stars():
            self.stars[seat] += 1
            self.tell("star_gained", seat)

    def auction(self, deed: Square, decliner: int) -> Auction | None:
        """C5: bids above half the price, from everyone but the decliner."""
        if not self.rules.auctions:
            return None
        bidders = sum([1 << other.seat for other in self.others(decliner)])
        return Auction(deed, bidders, deed.half + self.board.note, self.board.note)

    # Property

    def raisable(self, deeds: int) -> int:
        return self.board.halves.of(deeds)

    def worth(self, player: Player) -> int:
        return player.cash + self.board.prices.of(player.deeds)

    def standing(self, player: Player) -> tuple[int, int]:
        """C4: the most cups, then the greater worth."""
        return len(self.cups(player.seat)), self.worth(player)

    def liquidate(self, player: Player) -> None:
        for club in self.board.among(player.deeds):
            self.sell(player.seat, club)

    def forfeit(self, player: Player, creditor: int) -> None:
        """C17: clubs, cups and tokens all end at the bank."""
        for club in self.board.among(player.deeds):
            self.hand_over(club, BANK)
        for cup in self.cups(player.seat):
            self.owners[cup.index] = NOBODY
        self.stars[player.seat], self.benched[player.seat] = 0, False
        if player is self.mover:
            self.star_on_sale = False

    # Trades

    def tokens(self, seat: int) -> int:
        return self.stars[seat]

    def trade_refusal(self, offer: Offer) -> str:
        unfair = self.is_lopsided(offer.give, offer.get) or self.is_lopsided(offer.get, offer.give)
        return "lopsided" if unfair else ALLOWED

    def is_lopsided(self, gives: Bundle, gets: Bundle) -> bool:
        """C16: a side that gives clubs or tokens must get more than half their price."""
        if not gives.deeds and not gives.tokens:
            return False
        return 2 * (self.goods(gets) + gets.cash - gives.cash) <= self.goods(gives)

    def goods(self, bundle: Bundle) -> int:
        return self.board.prices.of(bundle.deeds) + bundle.tokens * self.rules.star_price

    def traded(self, offer: Offer) -> None:
        self.stars[offer.by] += offer.get.tokens - offer.give.tokens
        self.stars[offer.to] += offer.give.tokens - offer.get.tokens

    # Plain data

    def write_position(self, position: dict[str, Any]) -> None:
        positions.write(self, position)

    def read_position(self, position: dict[str, Any]) -> None:
        positions.read(self, position)

    def deed_facts(self, deed: Square) -> dict[str, Any]:
        return positions.deed_facts(self, deed)

    def write_view(self, view: dict[str, Any]) -> None:
        positions.write_view(self, view)
