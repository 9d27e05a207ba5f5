"""All that a bot carries from one decision to the next."""

from typing import Final, final

from dorehami.bots.appraiser import Swap
from dorehami.engine.core.rules import MOST_PLAYERS

MODULUS: Final = 0x7FFF_FFFF
OFFERS_REMEMBERED: Final = 200
SHREWD_AT_FIRST: Final = 0.1


@final
class Ask:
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
class Guess:
    """How likely each kind of rival was to take an offer. Neither kind is ever certain."""

    def __init__(self, ask: Ask, club_chance: float, suits_shrewd: bool) -> None:
        self.ask: Final = ask
        self.club: Final[float] = 0.1 + 0.7 * club_chance
        self.shrewd: Final[float] = 0.95 if suits_shrewd else 0.03

    def revise(self, belief: float, taken: bool) -> float:
        """The chance that the rival is shrewd, by Bayes's rule."""
        shrewd = belief * (self.shrewd if taken else 1 - self.shrewd)
        club = (1 - belief) * (self.club if taken else 1 - self.club)
        return max(0.01, min(0.9, shrewd / (shrewd + club)))


@final
class Memory:
    def __init__(self, seed: int) -> None:
        # Squared, so that neighbouring seeds do not give neighbouring whims.
        spread = (seed % MODULUS * 48_271 + 12_345) % MODULUS
        self.whims: int = spread * spread % (MODULUS - 1) + 1
        self.asks: list[Ask] = []
        self.quiet_until = 0  # the turn before which it looks for no trade
        self.remark = ""
        self.shrewd: list[float] = [SHREWD_AT_FIRST] * MOST_PLAYERS  # by seat: see `negotiator`
        self.guesses: list[Guess] = []  # about offers whose answers it has yet to learn from

    def below(self, limit: int) -> int:
        """The bot's own randomness (Lehmer's generator), which has nothing to do with the dice."""
        self.whims = self.whims * 48_271 % MODULUS
        return self.whims % limit

    def note(self, ask: Ask) -> None:
        self.asks.append(ask)
        if len(self.asks) > OFFERS_REMEMBERED:
            del self.asks[0]

    def last_ask(self, swap: Swap) -> Ask | None:
        for ask in reversed(self.asks):
            if ask.is_of(swap):
                return ask
        return None

    def copy(self) -> "Memory":
        twin = Memory(0)
        twin.whims, twin.asks, twin.quiet_until = self.whims, self.asks.copy(), self.quiet_until
        twin.shrewd, twin.guesses = self.shrewd.copy(), self.guesses.copy()
        return twin
