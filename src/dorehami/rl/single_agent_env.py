"""The Gymnasium environment."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from dorehami import bots
from dorehami.game import Game
from dorehami.rl.episode import EnvSettings, Episode
from dorehami.rl.observation import observe

LEARNER = 0
Observation = NDArray[np.float32]


class SingleAgentEnv(Env[Observation, Any]):
    def __init__(
        self,
        edition: str | PathLike[str],
        opponents: Sequence[str],
        options: dict[str, Any] | None,
        time_after: int | None,
    ) -> None:
        self._levels = list(opponents)
        self._settings = EnvSettings(edition, len(self._levels) + 1, options, time_after)
        self._begin(0)
        self.action_names = [str(move) for move in self._settings.moves]
        self.action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = spaces.Box(0, 1, observe(self._episode, LEARNER).shape, np.float32)

    @property
    def game(self) -> Game:
        return self._episode.game

    def action_masks(self) -> NDArray[np.int8]:
        return self._episode.mask(LEARNER)

    def _begin(self, seed: int) -> None:
        self._episode = Episode(self._settings, seed)
        self._bots = [bots.create(level, (seed + seat) % 2**31) for seat, level in enumerate(self._levels)]
        self._let_bots_play()

    def _is_over(self) -> bool:
        return not self._episode.in_play or self._episode.is_done_for(LEARNER)

    def _let_bots_play(self) -> None:
        while not self._is_over() and (seat := self._episode.seat) != LEARNER:
            self._episode.apply(seat, self._bots[seat - 1].decide(self.game, seat))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._begin(int(self.np_random.integers(2**62)))
        return observe(self._episode, LEARNER), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked move plays the first open one instead, for learners that know nothing of masks."""
        episode, masked = self._episode, False
        if not self._is_over():
            masked = int(action) not in episode.legal_moves()
            episode.play(next(iter(episode.legal_moves())) if masked else int(action))
            self._let_bots_play()
        done, info = episode.is_done_for(LEARNER), {"action_mask": self.action_masks(), "masked": masked}
        reward = episode.reward(LEARNER) if done else 0.0
        return observe(episode, LEARNER), reward, done, not done and not episode.in_play, info
