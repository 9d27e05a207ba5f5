"""A small neural network, in arithmetic that gives the same bits on every machine, compiled or not."""

import json
from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Any, Final, final

from dorehami.threads import let_other_threads_run

BLOCK_SIZE: Final = 8


def compress(value: float) -> float:
    """Keeps large amounts within the range that the network was fitted on."""
    return sqrt(value + 0.25) - 0.5 if value >= 0 else 0.5 - sqrt(0.25 - value)


def approximate_exp(power: float) -> float:
    """Stands in for `math.exp`, whose last bits depend on the C library."""
    result = 1 + max(-60.0, min(60.0, power)) / 4096
    for _ in range(12):
        result *= result
    return result


@final
class EightWeights:
    """The weights from one input to eight units. Compiled attributes are much faster than a list."""

    def __init__(self, w: list[float]) -> None:
        self.a, self.b, self.c, self.d = w[0], w[1], w[2], w[3]
        self.e, self.f, self.g, self.h = w[4], w[5], w[6], w[7]


@final
class Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """`rows` has a row of weights for each input, and then a row of biases."""
        self.blocks: Final[list[list[EightWeights]]] = [
            [EightWeights(row[first : first + BLOCK_SIZE]) for row in rows]
            for first in range(0, len(rows[0]), BLOCK_SIZE)
        ]

    def apply(self, inputs: list[float]) -> list[float]:
        outputs: list[float] = []
        for block in self.blocks:
            w = block[-1]
            a, b, c, d, e, f, g, h = w.a, w.b, w.c, w.d, w.e, w.f, w.g, w.h
            for place, x in enumerate(inputs):
                if x > 0:  # This is the rectifier between layers, so no feature may be negative.
                    w = block[place]
                    a, b, c, d = a + x * w.a, b + x * w.b, c + x * w.c, d + x * w.d
                    e, f, g, h = e + x * w.e, f + x * w.f, g + x * w.g, h + x * w.h
            outputs += [a, b, c, d, e, f, g, h]
        return outputs


@final
class Network:
    def __init__(self, weights: dict[str, Any]) -> None:
        self.layers: Final[list[Layer]] = [Layer(rows) for rows in weights["layers"]]
        self.last: Final[list[float]] = weights["last"]

    def score(self, features: list[float]) -> float:
        let_other_threads_run()
        for layer in self.layers:
            features = layer.apply(features)
        score = 0.0
        for place, value in enumerate(features):
            if value > 0:
                score += value * self.last[place]
        return score


@cache
def load_network(game: str) -> Network:
    """Reads the weights that scripts/fit_networks.py wrote."""
    path = files("dorehami.bots").joinpath("network_weights", f"{game}.json")
    return Network(json.loads(path.read_text("utf-8")))
