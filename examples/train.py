"""Trains a policy against `random` with MaskablePPO, on the CPU, and measures it on fresh games.

pip install ".[rl]" sb3-contrib
python examples/train.py
"""

import argparse

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from dorehami import rl


class RewardForWorth(gymnasium.Wrapper):
    """A win comes too late to learn from in minutes, so each gain in the share of all worth pays too."""

    def share(self):
        worths = [player["worth"] for player in self.unwrapped.game.view(None)["players"]]
        return worths[0] / max(1, sum(worths))

    def reset(self, **arguments):
        begun = super().reset(**arguments)
        self.last = self.share()
        return begun

    def step(self, action):
        seen, reward, *rest = super().step(action)
        before, self.last = self.last, self.share()
        return seen, reward + 10 * (self.last - before), *rest


def win_rate(model, env, games):
    wins = 0.0
    for seed in range(10**6, 10**6 + games):
        (seen, info), over = env.reset(seed=seed), False
        while not over:
            move, _ = model.predict(seen, action_masks=info["action_mask"])
            seen, reward, done, cut, info = env.step(move)
            over = done or cut
        wins += max(0.0, reward)
    return wins / games


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--edition", default="classic")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=200, help="how many measure it")
    given = parser.parse_args()
    torch.set_num_threads(1)

    def make():
        return rl.single(given.edition, ["random"] * 3, time_after=120)

    envs = make_vec_env(make, n_envs=8, seed=0, wrapper_class=RewardForWorth)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=256, batch_size=256, n_epochs=4, learning_rate=1e-3, gamma=0.9, seed=0
    )
    print(f"Untrained, it wins {win_rate(model, make(), given.games):.1%} against three random bots.")
    model.learn(given.steps)
    print(f"Trained, it wins {win_rate(model, make(), given.games):.1%}. An equal player wins 25%.")


if __name__ == "__main__":
    main()
