"""The habits, each with a range of settings."""

from random import Random
from typing import Final, final

HABITS: Final = (
    "never_trades",
    "sells_for_cash",
    "swaps_set_for_set",
    "never_completes_a_set",
    "bids_wildly",
    "never_bids",
    "hoards_stations",
    "spends_the_last_note",
)


@final
class Habits:
    """One rival's settings. Whatever its named habit leaves open is drawn from the ordinary range."""

    def __init__(self, habit: str, rng: Random) -> None:
        if habit not in HABITS:
            raise ValueError(f"unknown habit {habit!r}: choose from {', '.join(HABITS)}")
        stance = habit if habit in HABITS[:4] else rng.choice(HABITS[:4])
        self.trades: Final[bool] = stance != "never_trades"
        self.only_set_for_set: Final[bool] = stance == "swaps_set_for_set"
        self.completes_sets: Final[bool] = stance != "never_completes_a_set"
        # These are multiples of printed prices: of a deed given or got, and of a set completed.
        self.asks: Final[float] = rng.uniform(1.0, 1.3 if self.only_set_for_set else 4.0)
        self.pays: Final[float] = rng.uniform(0.7, min(1.3, self.asks))
        self.counts_only_cash: Final[bool] = not self.only_set_for_set and rng.random() < 0.3
        self.own_set: Final[float] = rng.uniform(0.5, 2.0)
        self.rival_set: Final[float] = rng.uniform(0.0, 0.8 if self.only_set_for_set else 1.6)
        self.stations: Final[float] = rng.uniform(1.5, 3.0) if habit == "hoards_stations" else 1.0
        self.bids: Final[float] = (
            0.0
            if habit == "never_bids"
            else rng.uniform(1.4, 3.0)
            if habit == "bids_wildly"
            else rng.uniform(0.6, 1.3)
        )
        spends_all = habit == "spends_the_last_note"
        self.reserve: Final[float] = 0.0 if spends_all else rng.uniform(0.2, 1.8)  # It is in average prices.
        self.mortgages: Final[bool] = spends_all or rng.random() < 0.5
        self.rounds_between_offers: Final[int] = rng.choice([3, 6, 12, 1000])
