"""The built-in Championspoly board lasts an evening and is fair to every place in the start order."""

import pytest

from dorehami.lab.simulation import simulate
from dorehami.lab.simulation.plan import SimulationPlan


@pytest.mark.parametrize(
    ("players", "games"),
    [(4, 800), *(pytest.param(players, 6000, marks=pytest.mark.slow) for players in range(2, 9))],
)
def test_champions_keeps_to_its_targets(players, games):
    summary = simulate(SimulationPlan.of("champions", ["medium"] * players, seed=2026), games)
    assert 60 <= summary["turns_per_game"]["p50"] <= 180
    assert summary["endings"]["cups"] >= 0.75 * games
    fair = [games / players] * players
    assert summary["wins_by_start_order"] == pytest.approx(fair, rel=0.25 if players <= 4 else 0.4)
