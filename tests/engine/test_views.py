"""Views that share their deeds with the one before."""

import random

import pytest

from dorehami import Game
from tests.engine.test_conformance import wild_move


@pytest.mark.parametrize(
    ("edition", "options"),
    [("classic", {}), ("classic", {"no_rent_in_jail": True, "starting_cash": 600}), ("champions", {})],
)
def test_shared_deeds_are_never_stale(edition, options):
    rng, shared = random.Random(1), 0
    for seed in range(6):
        game, known = Game.new(edition, list("abcd"), seed, options), (-1, None)
        for _ in range(1500):
            seat, action = wild_move(game, rng)
            if not game.refusal(seat, action):
                game.apply(seat, action)
                before, (seen, known) = known[1], game.next_view(known)
                assert seen == game.view(None)
                shared += seen["deeds"] is before
            if game.winners:
                break
    assert shared > 100
