import re
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("pettingzoo")

import numpy as np
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from dorehami import rl
from dorehami.engine.core import turns
from dorehami.engine.core.chance import Seeded

ROOT = Path(__file__).parents[2]
# A dict with a mask is the usual form for board games, though the test grumbles at any that it does not know.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize(
    ("edition", "players"), [("classic", 4), ("champions", 3), ("classic", 2), ("champions", 8)]
)
def test_pettingzoo_accepts_it(edition, players):
    api_test(rl.env(edition, players), num_cycles=300)
    seed_test(lambda: rl.env(edition, players), num_cycles=100)


@pytest.mark.parametrize("edition", ["classic", "champions"])
def test_gymnasium_accepts_it(edition):
    check_env(rl.single(edition, ["medium", "random"]), skip_render_check=True)


@pytest.mark.parametrize(
    ("edition", "options"),
    [("classic", {"speed_die": True, "starting_cash": 0, "dealt_deeds": 4}), ("champions", {})],
)
def test_an_episode_ends_with_each_agent_told_its_result(edition, options):
    env, rng, results = rl.env(edition, 3, options, time_after=25), np.random.default_rng(0), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, reward, done, cut, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        results[agent] = reward
        env.step(None if done or cut else rng.choice(np.flatnonzero(seen["action_mask"])))
    assert sorted(results.values()) == [-1, -1, 1] and results[f"player_{env.game.winners[0]}"] == 1


@pytest.mark.parametrize("name", ["monopoly", "championspoly"])
def test_only_a_board_with_choices_has_their_moves_and_observations(name):
    env, rng = rl.env(ROOT / f"tests/samples/{name}-every-card.toml", 2), np.random.default_rng(0)
    assert env.action_names[-2:] == ["choose 0", "choose 1"]
    assert "choose 0" not in rl.env(ROOT / f"tests/samples/{name}-20.toml", 2).action_names
    env.reset(seed=1)
    decks, squares = sorted(env.game.edition.decks), len(env.game.edition.squares)
    size, met = 32 + 2 * 8 + squares * (2 * 2 + 6), set()
    while len(met) < 2:
        seen, _, done, cut, _ = env.last()
        if done or cut:
            env.reset()
            continue
        is_open, first, second, *draws = seen["observation"][size:]
        assert is_open == (env.game.pending.kind == "choice")
        if is_open and not env.game.offers:
            option = env.game.pending.options[1]
            assert list(seen["action_mask"][-2:]) == [1, 1] and seen["action_mask"].sum() == 2
            assert first > 0 and (second > 0) == (option.get("amount", 0) > 0)
            assert draws == [deck == option.get("deck") for deck in decks]
            met.add(option["effect"])
        # The first moves are those that take the game on.
        env.step(rng.choice(np.flatnonzero(seen["action_mask"])[:2]))


def test_a_trade_is_put_together_sent_and_taken():
    env = rl.env("classic", 2, {"dealt_deeds": 1})
    env.reset(seed=1)
    seat = env.game.waiting[0]
    (mine,), (theirs,) = (env.game.position()["players"][s]["owns"] for s in (seat, 1 - seat))
    with pytest.raises(ValueError, match="mask"):
        env.step(env.action_names.index("offer 1"))
    for name in f"pick {mine}", f"pick {theirs}", "cash 100", "cash -20", "offer 1", "accept":
        env.step(env.action_names.index(name))
    player = env.game.position()["players"][seat]
    assert (player["owns"], player["cash"]) == ([theirs], 1500 - 203 + 40)


def test_the_observation_is_as_documented_and_hides_the_decks():
    env = rl.env("classic", 4)
    env.reset(seed=1)
    before, state = env.observe("player_0")["observation"], env.game._state
    assert before.shape == (32 + 4 * 8 + 40 * (2 * 4 + 6),)
    state.chance = Seeded(9)
    turns.shuffle(state, state.chance)
    assert (env.observe("player_0")["observation"] == before).all()


@pytest.mark.slow
def test_the_trained_example_beats_random():
    pytest.importorskip("sb3_contrib")
    told = subprocess.check_output([sys.executable, ROOT / "examples/train.py"], text=True)
    assert float(re.search(r"Trained, it wins ([\d.]+)%", told)[1]) > 50
