"""Learning environments, described in docs/research.md. `env` and `single` are the public names."""

try:
    from dorehami.rl.multi_agent_env import MultiAgentEnv
    from dorehami.rl.single_agent_env import SingleAgentEnv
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
) -> MultiAgentEnv:
    """A PettingZoo AEC environment, in which every seat learns."""
    return MultiAgentEnv(edition, players, options, time_after, render_mode)


def single(
    edition: str | PathLike[str] = "classic",
    opponents: Sequence[str] = ("medium", "medium", "medium"),
    options: dict[str, Any] | None = None,
    time_after: int | None = None,
) -> SingleAgentEnv:
    """A Gymnasium environment for one learner, in seat 0, against bots."""
    return SingleAgentEnv(edition, opponents, options, time_after)
