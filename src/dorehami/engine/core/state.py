"""Everything that changes in a game, and the hooks that each game fills in."""

from typing import Any, Final, final

from dorehami.engine.core.actions import Action
from dorehami.engine.core.board import NOWHERE, Board, Card, Square, indexes
from dorehami.engine.core.chance import Chance
from dorehami.engine.core.offers import Offer
from dorehami.engine.core.steps import BANK, NOBODY, OVER, TO_END, TO_ROLL, Auction, Step

Event = dict[str, Any]
ALLOWED: Final = ""  # what a check returns when it has no refusal


@final
class Player:
    def __init__(self, seat: int, name: str, cash: int) -> None:
        self.seat: Final = seat
        self.name: Final = name
        self.cash = cash
        self.at = 0
        self.deeds = 0
        self.out = False
        self.lapped = False

    def copy(self) -> "Player":
        twin = Player(self.seat, self.name, self.cash)
        twin.at, twin.deeds, twin.out, twin.lapped = self.at, self.deeds, self.out, self.lapped
        return twin


class Terms:
    """The edition's amounts under the chosen options. Each game adds its own."""

    def __init__(self, board: Board, options: dict[str, Any], token: str, start_dice: int) -> None:
        self.options: Final = options
        self.token: Final = token  # what is traded beside cash and deeds
        self.start_dice: Final = start_dice
        self.salary: Final[int] = board.amounts["salary"]
        self.bail: Final[int] = board.amounts["bail"]
        self.starting_cash: int = board.amounts["starting_cash"]
        self.salaries_on_start = 1
        self.gifts = False
        self.fines_go_to: int = BANK
        self.dealt_deeds = 0


class State:
    def __init__(self, board: Board, terms: Terms, players: list[Player], chance: Chance) -> None:
        self.board: Final = board
        self.terms: Final = terms
        self.players: Final = players
        self.chance = chance
        self.owners: list[int] = [NOBODY] * board.size  # of deeds and of cups
        self.decks: list[list[Card]] = []
        self.pot = 0
        self.mover = players[0]
        self.may_roll = True
        self.dice: list[int] = []  # the last roll, kept only while telling
        self.stack: list[Step] = []
        self.pending: Step = TO_ROLL
        self.offers: list[Offer] = []
        self.offers_made = 0
        self.decisions = 1  # how many have been opened
        self.turn_decision = 1  # the id of the open `roll` or `end`
        self.changes = 0  # rises when deeds or rents change, so that bots and views can keep their work
        self.turns = 0
        self.time_called = False
        self.winners: list[int] = []
        self.ending = ""
        self.telling = False  # simulations skip events
        self.events: list[Event] = []

    def copy_into(self, twin: "State") -> None:
        twin.owners = self.owners.copy()
        twin.decks = [deck.copy() for deck in self.decks]
        twin.pot = self.pot
        twin.mover = twin.players[self.mover.seat]
        twin.may_roll = self.may_roll
        twin.dice = self.dice
        twin.stack = [step.copy() for step in self.stack]
        twin.offers = self.offers.copy()
        twin.offers_made = self.offers_made
        twin.decisions = self.decisions
        twin.turn_decision = self.turn_decision
        twin.changes = self.changes
        twin.turns = self.turns
        twin.time_called = self.time_called
        twin.winners = self.winners
        twin.ending = self.ending
        twin.find_pending()

    def find_pending(self) -> None:
        if self.winners:
            self.pending = OVER
        elif self.stack:
            self.pending = self.stack[-1]
        else:
            self.pending = TO_ROLL if self.may_roll else TO_END

    def push(self, step: Step) -> None:
        self.decisions += 1
        step.id = self.decisions
        self.stack.append(step)

    def open_turn_decision(self) -> None:
        self.decisions += 1
        self.turn_decision = self.decisions

    def decider(self) -> int:
        """The first seat that the game waits for."""
        pending = self.pending
        if not self.stack:
            return self.mover.seat
        if isinstance(pending, Auction):
            waited, seat = pending.waited(), 0
            while not waited >> seat & 1:
                seat += 1
            return seat
        return pending.seat

    def waiting(self) -> list[int]:
        pending = self.pending
        if isinstance(pending, Auction):
            return indexes(pending.waited())
        return [] if self.winners else [self.decider()]

    def others(self, seat: int) -> list[Player]:
        """The other players still in the game, in order from this seat."""
        ring = self.players[seat + 1 :] + self.players[:seat]
        return [player for player in ring if not player.out]

    def unowned(self) -> int:
        deeds = self.board.every_deed
        for player in self.players:
            deeds &= ~player.deeds
        return deeds

    def hand_over(self, deed: Square, seat: int) -> None:
        """Gives a deed to a player, or to the bank."""
        owner = self.owners[deed.index]
        if owner != NOBODY:
            self.players[owner].deeds &= ~deed.bit
        if seat != BANK:
            self.players[seat].deeds |= deed.bit
        self.owners[deed.index] = seat
        self.changed(deed)

    def changed(self, deed: Square) -> None:
        """G9: an offer lapses when one of its deeds changes owner or is mortgaged or lifted."""
        self.changes += 1
        if self.offers:
            for offer in [o for o in self.offers if (o.give.deeds | o.get.deeds) & deed.bit]:
                self.close(offer, "lapsed", offer.by)

    def close(self, offer: Offer, code: str, seat: int) -> None:
        self.offers = [other for other in self.offers if other is not offer]
        if self.telling:
            self.events.append({"code": code, "seat": seat, "offer": offer.facts()})

    def tell(self, code: str, seat: int, square: int = NOWHERE, why: str = "") -> None:
        if self.telling:
            event: Event = {"code": code}
            if seat != NOBODY:
                event["seat"] = seat
            if square != NOWHERE:
                event["square"] = square
            if why:
                event["why"] = why
            self.events.append(event)

    # What each game fills in

    def copy(self, chance: Chance) -> "State":
        raise NotImplementedError

    def refusal(self, player: Player, action: Action) -> str:
        """The check of every action that the core does not know."""
        raise NotImplementedError

    def perform(self, player: Player, action: Action) -> None:
        raise NotImplementedError

    def choices(self, player: Player) -> list[Action]:
        """The game's own actions that this player might want now, refused ones too."""
        raise NotImplementedError

    def cash_change(self, player: Player, action: Action) -> int:
        raise NotImplementedError

    def extend_refusal(self) -> str:
        return "not_this_game"

    def extend(self) -> None:
        raise NotImplementedError

    def land(self, player: Player, square: Square, times: int) -> None:
        """Resolves a square that is not a card's. `times` is the rent multiplier of a card, or 0."""
        raise NotImplementedError

    def obey(self, player: Player, card: Card) -> None:
        """The card effects that only this game has."""
        raise NotImplementedError

    def resume(self, step: Step) -> None:
        """Plays one of this game's own steps, when it comes to the top and waits for nobody."""

    def auction(self, deed: Square, decliner: int) -> Auction | None:
        raise NotImplementedError

    def raisable(self, deeds: int) -> int:
        """What the bank would pay for these deeds and all that stands on them."""
        raise NotImplementedError

    def liquidate(self, player: Player) -> None:
        raise NotImplementedError

    def forfeit(self, player: Player, creditor: int) -> None:
        """Passes on what a player who is out still holds, cash aside."""
        raise NotImplementedError

    def tokens(self, seat: int) -> int:
        raise NotImplementedError

    def transfer_cost(self, deeds: int) -> int:
        """What the receiver of these deeds owes the bank."""
        return 0

    def trade_refusal(self, offer: Offer) -> str:
        raise NotImplementedError

    def traded(self, offer: Offer) -> None:
        """Finishes a trade whose cash and deeds have moved."""
        raise NotImplementedError

    def worth(self, player: Player) -> int:
        raise NotImplementedError

    def standing(self, player: Player) -> tuple[int, int]:
        """What decides a game that ends on time."""
        return 0, self.worth(player)

    def write_position(self, position: dict[str, Any]) -> None:
        raise NotImplementedError

    def read_position(self, position: dict[str, Any]) -> None:
        raise NotImplementedError

    def deed_facts(self, deed: Square) -> dict[str, Any]:
        """This game's part of a deed in a view."""
        raise NotImplementedError

    def write_view(self, view: dict[str, Any]) -> None:
        raise NotImplementedError
