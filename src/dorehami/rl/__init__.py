"""Learning environments, described in docs/research.md. `env` and `single` are the public names."""

try:
    from dorehami.rl.aec import TableEnv
    from dorehami.rl.solo import SeatEnv
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f'{missing}: in the clone, run pip install ".[rl]"', name=missing.name
    ) from None

from collections.abc import Sequence
from os import PathLike
from typing import Any

__all__ = ["env", "single"]


def env(
    edition: str | PathLike[str] = "classic",
    players: int = 4,
    options: dict[str, Any] | None = None,
    time_after: int | None = None,
    render_mode: str | None = None,
) -> TableEnv:
    """A PettingZoo AEC environment, in which every seat learns."""
    return TableEnv(edition, players, options, time_after, render_mode)


def single(
    edition: str | PathLike[str] = "classic",
    opponents: Sequence[str] = ("medium", "medium", "medium"),
    options: dict[str, Any] | None = None,
    time_after: int | None = None,
) -> SeatEnv:
    """A Gymnasium environment for one learner, in seat 0, against bots."""
    return SeatEnv(edition, opponents, options, time_after)
