"""All that a bot carries from one decision to the next."""

from typing import Final, final

from dorehami.bots.valuation import Swap
from dorehami.engine.core.rules import MOST_PLAYERS

MODULUS: Final = 0x7FFF_FFFF
OFFERS_REMEMBERED: Final = 200
FIRST_CHANCE_IS_HARD: Final = 0.1


@final
class PastOffer:
    """An offer that the bot made. `paid` is the cash that it gave, or if negative the cash that it asked."""

    def __init__(self, rival: int, give: int, get: int, paid: int, turn: int) -> None:
        self.rival: Final = rival
        self.give: Final = give
        self.get: Final = get
        self.paid: Final = paid
        self.turn: Final = turn

    def is_of(self, swap: Swap) -> bool:
        return self.rival == swap.rival.seat and self.give == swap.give and self.get == swap.get


@final
class AnswerForecast:
    """How likely an offer is to be taken by a rival who trades by value, and by one who trades as `hard`."""

    def __init__(self, offer: PastOffer, chance_by_value: float, suits_hard: bool) -> None:
        self.offer: Final = offer
        # Neither kind of rival is ever certain to accept, or to refuse.
        self.if_by_value: Final[float] = 0.1 + 0.7 * chance_by_value
        self.if_hard: Final[float] = 0.95 if suits_hard else 0.03

    def revise(self, chance_is_hard: float, taken: bool) -> float:
        """Updates the chance that the rival trades as `hard` does, by Bayes's rule."""
        hard = chance_is_hard * (self.if_hard if taken else 1 - self.if_hard)
        by_value = (1 - chance_is_hard) * (self.if_by_value if taken else 1 - self.if_by_value)
        return max(0.01, min(0.9, hard / (hard + by_value)))


@final
class Memory:
    def __init__(self, seed: int) -> None:
        # The seed is squared, so that neighbouring seeds do not give similar numbers.
        mixed = (seed % MODULUS * 48_271 + 12_345) % MODULUS
        self.random_state: int = mixed * mixed % (MODULUS - 1) + 1
        self.past_offers: list[PastOffer] = []
        self.no_offers_before_turn = 0
        self.remark = ""
        # For each seat, this is the chance that its player trades as `hard` does.
        self.chance_is_hard: list[float] = [FIRST_CHANCE_IS_HARD] * MOST_PLAYERS
        self.forecasts: list[AnswerForecast] = []  # These offers have not been answered yet.

    def random_below(self, limit: int) -> int:
        """A number from the bot's own generator (Lehmer's), which has nothing to do with the dice."""
        self.random_state = self.random_state * 48_271 % MODULUS
        # A limit past the generator's range is reached by scaling up, or large bids would rise too slowly.
        return self.random_state % limit if limit <= MODULUS else self.random_state * (limit // MODULUS)

    def remember(self, offer: PastOffer) -> None:
        self.past_offers.append(offer)
        if len(self.past_offers) > OFFERS_REMEMBERED:
            del self.past_offers[0]

    def last_offer_of(self, swap: Swap) -> PastOffer | None:
        for offer in reversed(self.past_offers):
            if offer.is_of(swap):
                return offer
        return None

    def copy(self) -> "Memory":
        other = Memory(0)
        other.random_state, other.past_offers = self.random_state, self.past_offers.copy()
        other.no_offers_before_turn = self.no_offers_before_turn
        other.chance_is_hard, other.forecasts = self.chance_is_hard.copy(), self.forecasts.copy()
        return other
