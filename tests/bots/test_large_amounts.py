"""A board whose amounts are thousands or millions of times larger plays as the small one does."""

from copy import deepcopy

import pytest

from dorehami import Game, bots, editions
from dorehami.editions.schema import GAMES, Series, Whole
from dorehami.engine.core.chance import Given, Seeded
from dorehami.game import hosting
from dorehami.lab.odds import odds
from dorehami.lab.review import review
from tests.bots.test_extreme_boards import play_out


def scaled(name, times):
    """Multiplies every amount of money. The smallest note, and so the least raise, stay as they were."""
    edition = deepcopy(editions.load(name))
    game = GAMES[edition["game"]]
    tables = [(square, game.kinds[square["kind"]].keys) for square in edition["squares"]]
    tables += [
        (card, game.effects[card["effect"]].keys) for deck in edition["decks"].values() for card in deck
    ]
    tables += [
        (edition["amounts"], {key: each.rule for key, each in game.amounts.items() if key != "least_raise"})
    ]
    for table, rules in tables:
        for key in table.keys() & rules.keys():
            rule = rules[key].each if isinstance(rules[key], Series) else rules[key]
            if isinstance(rule, Whole) and rule.money:
                value = table[key]
                table[key] = [times * each for each in value] if isinstance(value, list) else times * value
    return editions.checked(edition)


@pytest.mark.parametrize("times", [1000, pytest.param(5_000_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["classic", "champions"])
def test_every_level_plays_it_with_short_auctions(name, times):
    game = hosting.start(scaled(name, times), bots.LEVELS, None, Seeded(2))
    # `random` raises by the least, so the bots' own raises are what ends an auction.
    assert 1 <= play_out(game, bots.LEVELS, turns=60) <= 60
    assert Game.replay(game.record()).position() == game.position()


def test_the_odds_scale_and_a_review_is_the_same():
    small, large = editions.load("classic"), scaled("classic", 1000)
    paybacks = [
        [level["payback"] for deed in odds(each)["deeds"] for level in deed["levels"]]
        for each in (small, large)
    ]
    assert paybacks[1] == pytest.approx(paybacks[0])
    chances = []
    for edition in small, large:
        game = hosting.start(edition, ["a", "b"], None, Given(iter([1, 2, 2, 4])), {"players": [{}, {}]})
        for seat in 0, 1:
            for action in "roll", "buy", "end":
                game.apply(seat, action)
        chances.append(review(game.record())["chances"][-1])
    assert chances[1] == pytest.approx(chances[0], abs=0.005)


def test_a_debtor_a_note_short_mortgages_rather_than_sell_a_house():
    edition = scaled("classic", 1_000_000)
    me = {"cash": 199_999_999, "at": 1, "owns": [1, 3, 37, 39]}
    position = {"players": [me, {}], "buildings": {1: 1}}
    game = hosting.start(edition, ["a", "b"], None, Given(iter([1, 2])), position)
    game.apply(0, "roll")
    assert str(bots.create("medium", 1).decide(game, 0)).startswith("mortgage")
