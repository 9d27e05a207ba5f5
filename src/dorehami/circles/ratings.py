"""OpenSkill ratings, by the Plackett-Luce model with the library's own settings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from dorehami.circles.layout import Rating

_MODEL = PlackettLuce()
NEWCOMER: Rating = {"mu": _MODEL.mu, "sigma": _MODEL.sigma}
_SHOWN_PER_MU = 40


def rated(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Gives the ratings after a game. One player alone has nobody to be rated against."""
    if len(before) < 2:
        return list(before)
    teams = [[_MODEL.rating(rating["mu"], rating["sigma"])] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [{"mu": player.mu, "sigma": player.sigma} for (player,) in after]


def shown(rating: Rating) -> int:
    """A newcomer has 1,000."""
    return round(rating["mu"] * _SHOWN_PER_MU)
