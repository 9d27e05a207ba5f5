"""The levels' shares of wins, where an equal player wins 25%. Run with -rP to see the figures."""

import json
import os
from concurrent.futures import ProcessPoolExecutor

import pytest

from dorehami import Game, bots
from tests.bots.test_bots import DRAFT, ROOT
from tests.support.command import dorehami
from tests.support.games import play
from tests.support.predator import Predator

SPARRING = "sparring:Sparring"
SLOW = pytest.mark.slow


def simulate(edition, one, three, games):
    flags = f"--bots={one},{three},{three},{three}", f"--games={games}", f"--jobs={os.cpu_count()}"
    return json.loads(
        dorehami("simulate", edition, *flags, "--seed=2026", "--json", cwd=ROOT / "bench").stdout
    )


def test_games_between_medium_bots_end():
    assert simulate("classic", "medium", "medium", 1000)["unfinished"] <= 10


@pytest.mark.parametrize(
    ("edition", "one", "three", "games", "least"),
    [
        ("classic", "easy", "random", 100, 0.4),
        ("classic", "medium", "easy", 2000, 0.4),
        ("classic", "hard", "medium", 80, 0.35),
        pytest.param("classic", "hard", "medium", 2000, 0.35, marks=SLOW),
        pytest.param("classic", "hard", SPARRING, 2000, 0.55, marks=SLOW),
        pytest.param("classic", "medium", SPARRING, 2000, 0.22, marks=SLOW),
        pytest.param(DRAFT, "hard", "medium", 2000, 0.28, marks=SLOW),
        pytest.param(DRAFT, "hard", SPARRING, 2000, 0.35, marks=SLOW),
        pytest.param(DRAFT, "medium", SPARRING, 2000, 0.22, marks=SLOW),
    ],
    ids=lambda value: "draft" if value == DRAFT else None,
)
def test_one_wins_its_share_against_three(edition, one, three, games, least):
    share = simulate(edition, one, three, games)["win_shares"][0]
    print(f"{one} against {three}: {share:.1%}")
    assert share >= least


def predator_wins(edition, level, values, seed):
    seat, seated = seed % 4, [bots.create(level, 4 * seed + place) for place in range(4)]
    seated[seat] = Predator(seated, "hard", values, seed)
    return seat in play(Game.new(edition, list("abcd"), seed), seated, turns=1000).winners


@SLOW
@pytest.mark.parametrize(
    ("edition", "level", "values", "games", "least", "most"),
    [
        ("classic", "medium", "forecast", 100, 0.5, 1),  # which shows that it has teeth
        ("classic", "hard", "forecast", 600, 0, 0.3),
        ("classic", "hard", "club", 300, 0, 0.3),
        (DRAFT, "hard", "forecast", 600, 0, 0.3),
        (DRAFT, "hard", "club", 300, 0, 0.3),
    ],
    ids=lambda value: "draft" if value == DRAFT else None,
)
def test_a_predator_milks_medium_and_not_hard(edition, level, values, games, least, most):
    with ProcessPoolExecutor() as pool:
        share = (
            sum(pool.map(predator_wins, [edition] * games, [level] * games, [values] * games, range(games)))
            / games
        )
    print(f"a predator by {values} against {level}: {share:.1%}")
    assert least <= share <= most
