"""The PettingZoo environment."""

import json
from os import PathLike
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from dorehami.game import Game
from dorehami.rl.episode import EnvSettings, Episode
from dorehami.rl.observation import observe


class MultiAgentEnv(AECEnv):  # type: ignore[misc]
    metadata = {"name": "dorehami_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        edition: str | PathLike[str],
        players: int,
        options: dict[str, Any] | None,
        time_after: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self._settings = EnvSettings(edition, players, options, time_after)
        self._episode = Episode(self._settings, 0)
        self._seeds = np.random.default_rng()
        self.render_mode = render_mode
        self.action_names = [str(move) for move in self._settings.moves]
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        shape, moves = observe(self._episode, 0).shape, len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(moves) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (moves,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        return self._episode.game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._episode = Episode(self._settings, int(self._seeds.integers(2**62)))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self._episode.seat]

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return {"observation": observe(self._episode, seat), "action_mask": self._episode.mask(seat)}

    def step(self, action: int | None) -> None:
        agent, episode = self.agent_selection, self._episode
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is still playing, so must be given a move")
        episode.play(int(action))
        self._cumulative_rewards[agent] = 0.0
        for name in self.agents:
            seat = self.possible_agents.index(name)
            self.terminations[name] = episode.is_done_for(seat)
            self.truncations[name] = not episode.in_play and not self.terminations[name]
            self.rewards[name] = episode.reward(seat) if self.terminations[name] else 0.0
        self._accumulate_rewards()
        if episode.in_play:
            self.agent_selection = self.possible_agents[episode.seat]
        self._deads_step_first()

    def render(self) -> str | None:
        seen = self.game.view(None)
        shown = {key: seen[key] for key in ("turn", "players", "pending", "offers")}
        return json.dumps(shown) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
