"""The rule cases in cases/: a position, the dice that fall, the actions played and what must then hold.

A line of `play` is a seat (or `table`) and an action. After `!` it must be refused and change nothing, and
`!code` names the refusal. Every die must be used. In `expect`, a key that is neither the game's nor the
position's is that field of each player.
"""

import json
import tomllib
from pathlib import Path

import pytest

from dorehami import Game, IllegalAction

HERE = Path(__file__).parent


def cases():
    for path in sorted((HERE / "cases").glob("*.toml")):
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        edition = data["edition"]
        if edition.endswith(".toml"):
            edition = str(HERE.parent / "samples" / edition)
        for case in data["case"]:
            yield pytest.param(edition, case, id=f"{case['rule']} {case['name']}")


def facts(game):
    return game.position(), game.pending, game.waiting, game.winners, game.offers, game.turns


def play(game, line):
    words = line.split()
    refused = words.pop(0) if line.startswith("!") else None
    seat, action = None if words[0] == "table" else int(words[0]), " ".join(words[1:])
    if refused is None:
        game.apply(seat, action)
        return
    before = facts(game)
    with pytest.raises(IllegalAction) as refusal:
        game.apply(seat, action)
    assert refusal.value.code != "need_die", line
    assert refused in ("!", f"!{refusal.value.code}"), line
    assert facts(game) == before


@pytest.mark.parametrize(("edition", "case"), list(cases()))
def test_case(edition, case):
    dice = iter(case["dice"])
    game = Game.from_position({"edition": edition, **case["position"]}, dice)
    for line in case["play"]:
        play(game, line)
    assert list(dice) == []

    position = game.position()
    found = position | {"waiting": game.waiting, "winners": game.winners, "turns": game.turns}
    found["pending"] = game.pending and game.pending.kind
    for key, expected in case["expect"].items():
        assert (found[key] if key in found else [player[key] for player in position["players"]]) == expected
    assert facts(Game.replay(json.loads(json.dumps(game.record())))) == facts(game)
