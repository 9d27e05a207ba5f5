"""Fits the networks behind `hard` and the review, by self-play, and writes them to the source tree.

    .venv/bin/python scripts/fit_networks.py monopoly
    .venv/bin/python scripts/fit_networks.py championspoly

`medium` bots and rivals with habits play on many boards, with any number of players, any options, and a clock
or none. Now and then a random trade is forced on them, so that the network also meets positions that only a
bad or a bold deal leads to. It learns by TD(λ),
and a forced trade cuts the trace. Run it on a compiled install, and install again afterwards.
"""

import argparse
import json
import random
from array import array
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dorehami.bots import clock, self_play
from dorehami.bots.games import parts_of
from dorehami.bots.levels import create_policy
from dorehami.bots.memory import Memory
from dorehami.bots.rivals.habits import HABITS, Habits
from dorehami.bots.rivals.players import create_rival
from dorehami.engine import setup
from dorehami.engine.core.chance import Seeded
from dorehami.engine.games import CHAMPIONSPOLY, MONOPOLY
from dorehami.game import records
from dorehami.game.loaded import load_edition

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "tests/samples"


class Training(NamedTuple):
    boards: list  # Most games are played on these, and the rest on the samples of other sizes.
    most_actions_between_positions: int
    draw_options: Callable
    rounds: tuple  # A timed game lasts between these many rounds.


def monopoly_options(rng):
    """A quarter of the games have house rules."""
    if rng.random() >= 0.25:
        return {}
    switches = ["speed_die", "no_auctions", "parking_pot", "double_salary", "no_rent_in_jail", "snake_eyes"]
    switches.append("lap_before_buying")
    return {name: rng.random() < 0.3 for name in switches} | {"dealt_deeds": rng.choice([0, 0, 1])}


TRAINING = {
    MONOPOLY.name: Training(["classic"], 40, monopoly_options, (15, 80)),
    CHAMPIONSPOLY.name: Training(
        ["champions", SAMPLES / "champions-draft.toml"], 24, lambda rng: {}, (8, 50)
    ),
}
HIDDEN = (48, 16)
TRACE = 0.7  # This is λ, from one recorded position to the next.
MOST_ROUNDS = 120


def new_game(game, editions, rng):
    usual = rng.random() < 0.8
    edition = rng.choice(editions[: len(TRAINING[game].boards)] if usual else editions)
    players = rng.choice([4] * 8 + [2, 2, 2, 2, 3, 3, 3, 5, 6, 6, 7, 8])
    options = TRAINING[game].draw_options(rng)
    rules = setup.rules_for(edition.board, options, players, records.RULES)
    state = setup.new_state(edition.board, rules, ["medium"] * players, Seeded(rng.getrandbits(60)))
    setup.begin(state)
    if rng.random() < 0.65:
        state.expected_time = rng.randint(*(rounds * max(3, players) for rounds in TRAINING[game].rounds))
    return state


def force_trade(state, rng):
    """Moves some deeds, cash and perhaps a star token between two players, whatever they think of it."""
    board, mover = state.board, state.mover
    pair = [mover, rng.choice(state.others(mover.seat))]
    shared = [group for group in board.groups if all(player.deeds & group.set for player in pair)]
    built, moves = parts_of(board.game).built_squares(state), []
    for giver, taker in pair, pair[::-1]:
        for _ in range(rng.choice([0, 1, 1, 1, 2])):
            group = rng.choice(shared if shared and rng.random() < 0.6 else board.groups)
            deeds = [] if built & group.set else board.squares_in(giver.deeds & group.set)
            moves += [(deed, taker) for deed in (deeds if rng.random() < 0.7 else deeds[:1])]
    for deed, taker in moves:
        state.hand_over(deed, taker.seat)
    rng.shuffle(pair)
    paid = int(pair[0].cash * rng.random() ** 1.5) // board.note * board.note
    pair[0].cash, pair[1].cash = pair[0].cash - paid, pair[1].cash + paid
    if hasattr(state, "stars") and state.stars[pair[1].seat] and rng.random() < 0.3:
        state.stars[pair[1].seat] -= 1
        state.stars[pair[0].seat] += 1


def force_purchase(state, rng):
    """The mover buys all that the others hold of one group, for up to all of their cash."""
    board, mover = state.board, state.mover
    group, built = rng.choice(board.groups), parts_of(board.game).built_squares(state)
    deeds = [] if built & group.set else board.squares_in(group.set & ~state.unowned() & ~mover.deeds)
    premium = rng.uniform(1, 5)
    for deed in deeds:
        paid = int(min(premium * deed.price, mover.cash * rng.uniform(0.3, 1))) // board.note * board.note
        state.players[state.owners[deed.index]].cash += paid
        mover.cash -= paid
        state.hand_over(deed, mover.seat)


def seat_bots(state, memories, habits, rng):
    """`habits` is the chance that a seat has a rival with habits."""
    return [
        create_rival(state, seat, memory, Habits(rng.choice(HABITS), rng))
        if rng.random() < habits
        else create_policy("medium", state, seat, memory)
        for seat, memory in enumerate(memories)
    ]


class Positions:
    """The features of many positions, a row for each player, and where each row's player went next."""

    def __init__(self):
        self.values, self.sizes = array("f"), array("q")
        self.next_row, self.reward = array("q"), array("f")
        self.open = {}  # This is the latest row of each seat.

    def add(self, state, habits, follows=True):
        rows, seats = (
            parts_of(state.board.game).features(state),
            [player.seat for player in state.players if not player.out],
        )
        first = len(self.reward)
        now = {seat: first + place for place, seat in enumerate(seats)}
        for seat, row in self.open.items():
            self.next_row[row] = now.get(seat, -1) if follows else row
        for row in rows:
            self.values.fromlist([*row, habits])
        self.sizes.append(len(rows))
        self.next_row.extend([-1] * len(rows))
        self.reward.extend([0.0] * len(rows))
        self.open = now

    def finish(self, state):
        for seat, row in self.open.items():
            if seat in state.winners:
                self.reward[row] = 1 / len(state.winners)
            elif not state.winners:
                self.next_row[row] = row
        self.open = {}


def play(game, games, rng):
    others = [SAMPLES / f"{game}-{size}.toml" for size in (20, 28, 60)]
    editions, positions = [load_edition(board) for board in TRAINING[game].boards + others], Positions()
    for _ in range(games):
        state = new_game(game, editions, rng)
        memories = [Memory(rng.getrandbits(30)) for _ in state.players]
        habits = rng.choice([0, 0, 0.35, 0.7, 1, 1])
        policies = seat_bots(state, memories, habits, rng)
        time_after = state.expected_time if state.expects_time() else self_play.NEVER
        progress = self_play.GameProgress(state, time_after, MOST_ROUNDS)
        forced_trade_rate = rng.choice([0, 0.08, 0.2])
        while progress.continues(state):
            positions.add(state, habits)
            if rng.random() < forced_trade_rate and not state.offers:
                rng.choice([force_trade, force_purchase])(state, rng)
                positions.add(state, habits, follows=False)
            actions = rng.randint(8, TRAINING[game].most_actions_between_positions)
            # Chances move fastest just before time, and hardly at all in a long game with no clock.
            if clock.rolls_left(state, state.mover) < 3:
                actions //= 3
            elif not state.expects_time() and state.turns > 50 * len(state.players):
                actions *= 3
            self_play.play_until(state, policies, progress, actions)
        positions.finish(state)
    return positions


class Model:
    def __init__(self, inputs, rng):
        sizes = [inputs, *HIDDEN, 1]
        shapes = list(pairwise(sizes))
        weights = [rng.normal(0, (2 / fan_in) ** 0.5, (fan_in, fan_out)) for fan_in, fan_out in shapes]
        weights[-1] *= 0.1
        self.parts = [part.astype("f") for part in (*weights, *(np.zeros(size) for size in HIDDEN))]
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self.steps = 0

    def forward(self, rows, sizes):
        """Each layer's output, and each row's chance among the rows of its position."""
        layers = [rows]
        for depth in range(len(HIDDEN)):
            layers.append(np.maximum(0, layers[-1] @ self.parts[depth] + self.parts[len(HIDDEN) + 1 + depth]))
        scores, starts = (layers[-1] @ self.parts[len(HIDDEN)])[:, 0], np.cumsum(sizes) - sizes
        weights = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        return layers, weights / np.repeat(np.add.reduceat(weights, starts), sizes)

    def learn(self, rows, sizes, targets, rate):
        """One step of Adam on the cross-entropy."""
        layers, chances = self.forward(rows, sizes)
        error, gradients = ((chances - targets) / len(sizes))[:, None].astype("f"), [None] * len(self.parts)
        for depth in reversed(range(len(HIDDEN) + 1)):
            gradients[depth] = layers[depth].T @ error
            if depth:
                error = (error @ self.parts[depth].T) * (layers[depth] > 0)
                gradients[len(HIDDEN) + depth] = error.sum(0)
        self.steps += 1
        for part, gradient, (mean, square) in zip(self.parts, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            part -= rate * (mean / (np.sqrt(square / (1 - 0.999**self.steps)) + 1e-8) + 0.003 * part)

    def as_json(self, centre, spread):
        """The weights, with the scaling of the inputs folded into the first layer."""
        weights, biases = self.parts[: len(HIDDEN)], self.parts[len(HIDDEN) + 1 :]
        biases[0], weights[0] = biases[0] - centre / spread @ weights[0], weights[0] / spread[:, None]
        layers = [
            np.vstack(pair).astype(float).round(4).tolist() for pair in zip(weights, biases, strict=True)
        ]
        return {"layers": layers, "last": self.parts[len(HIDDEN)][:, 0].astype(float).round(4).tolist()}


def lambda_returns(positions, chances, trace):
    """The λ-return of every row. A row that leads to itself was cut off, and keeps its own chance."""
    following, reward = np.asarray(positions.next_row), np.asarray(positions.reward)
    cut, ends = following == np.arange(len(following)), following < 0
    found = chances
    for _ in range(60 if trace == 1 else 16):
        onward = ((1 - trace) * chances + trace * found)[following]
        found = np.where(ends, reward, np.where(cut, chances, onward))
    return found


def fit(positions, epochs, rng):
    sizes = np.asarray(positions.sizes)
    rows = np.asarray(positions.values).reshape(len(positions.reward), -1)
    np.maximum(rows, 0, out=rows)
    centre, spread = rows[::7].mean(0, dtype=float), rows[::7].std(0, dtype=float) + 0.05
    rows -= centre
    rows /= spread
    model, starts = Model(rows.shape[1], rng), np.cumsum(sizes) - sizes
    chunks = np.array_split(np.arange(len(sizes)), len(sizes) // 4096 + 1)
    for epoch in range(epochs):
        parts = (
            model.forward(rows[starts[chunk[0]] : starts[chunk[-1]] + sizes[chunk[-1]]], sizes[chunk])[1]
            for chunk in chunks
        )
        chances = np.concatenate(list(parts))
        targets = lambda_returns(positions, chances, 1 if epoch < 2 else TRACE)
        print(f"epoch {epoch}: off its targets by {np.abs(chances - targets).mean():.4f}", flush=True)
        for batch in np.array_split(rng.permutation(len(sizes)), len(sizes) // 512 + 1):
            counts = sizes[batch]
            picked = np.repeat(starts[batch] - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
            model.learn(rows[picked], counts, targets[picked], 0.003 * (1 - epoch / epochs) ** 2)
    return model.as_json(centre, spread)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=TRAINING)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="instead of the source tree's file")
    arguments = parser.parse_args()
    positions = play(arguments.game, arguments.games, random.Random(arguments.seed))
    print(f"{len(positions.sizes):,} positions", flush=True)
    fitted = fit(positions, arguments.epochs, np.random.default_rng(arguments.seed))
    out = arguments.out or ROOT / "src/dorehami/bots/network_weights" / f"{arguments.game}.json"
    out.write_text(json.dumps(fitted, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
