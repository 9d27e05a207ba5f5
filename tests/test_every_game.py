"""Each package looks a game's own parts up in one table, which must have every game of the engine's."""

from importlib import import_module

import pytest

from dorehami.bots.neural_network import load_network
from dorehami.engine.games import GAMES
from tests.support.words import LANGUAGES, ids


@pytest.mark.parametrize("package", ["bots", "lab", "rl"])
def test_every_game_has_its_parts(package):
    if package == "rl":
        pytest.importorskip("pettingzoo")
    assert import_module(f"dorehami.{package}.games").PARTS.keys() == GAMES.keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_network_and_a_rules_sheet(game):
    assert load_network(game).layers
    sections = {
        f"print-{game}-{name}" for name in import_module("dorehami.lab.games").PARTS[game].rule_sections
    }
    for language in LANGUAGES:
        worded = {name for name in ids(language) if name.startswith(f"print-{game}-")}
        assert worded == sections | {f"{section}-title" for section in sections}
