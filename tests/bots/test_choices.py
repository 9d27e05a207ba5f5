"""The bots, hints and reviews on boards whose cards and squares offer a choice."""

from itertools import chain

import pytest

from dorehami import bots
from dorehami.bots.advice import hint
from dorehami.editions import checked, load
from dorehami.engine.core.chance import Given, Seeded
from dorehami.game import hosting
from dorehami.lab.review import review
from tests.bots.test_extreme_boards import play_out
from tests.editions.boards import SAMPLES, sample

THINKING = ["easy", "medium", "hard"]
# By game: where to stand and what to roll to reach the tax with a percentage, and the card with a draw.
TAX = {"monopoly": (9, [1, 2]), "championspoly": (20, [1])}
CARD = {"monopoly": (13, [1, 2], "chest"), "championspoly": (22, [1], "referee")}


def rolled(name, me, dice, changes=None, **position):
    edition = checked(sample(f"{name}-every-card.toml", changes))
    game = hosting.start(edition, ["a", "b"], None, Given(iter(dice)), {"players": [me, {}], **position})
    game.apply(0, "roll")
    return game


def offered_a_draw(name, cards, **me):
    at, dice, deck = CARD[name]
    cards = [{"id": str(number)} | card for number, card in enumerate(cards)]
    changes = {"decks.chance": cards, f"decks.{deck}.0.amount": 100}
    return rolled(name, {"at": at, **me}, dice, changes, decks={deck: ["fine-or-chance"]})


def answer(level, game):
    return str(bots.create(level, 1).decide(game, 0))


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("name", TAX)
def test_a_bot_pays_the_lower_tax(name, level):
    at, dice = TAX[name]
    assert answer(level, rolled(name, {"at": at, "cash": 900}, dice)) == "choose 1"
    assert answer(level, rolled(name, {"at": at, "cash": 9000}, dice)) == "choose 0"


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("name", CARD)
def test_a_bot_draws_from_a_kind_deck_or_when_it_could_not_pay(name, level):
    windfall, ruin = {"effect": "collect", "amount": 50}, {"effect": "pay", "amount": 900}
    # The card on top must make no difference, since no player can see it.
    assert answer(level, offered_a_draw(name, [windfall, ruin])) == "choose 0"
    assert answer(level, offered_a_draw(name, [{"effect": "pay", "amount": 150}, windfall])) == "choose 1"
    assert answer(level, offered_a_draw(name, [ruin], cash=95)) == "choose 1"


def test_a_bot_weighs_the_rent_that_a_card_could_lead_to():
    to_the_hotel = {"effect": "advance", "to": 19}
    rival = {"owns": [17, 19]}
    for buildings, expected in ({}, "choose 1"), ({17: 5, 19: 5}, "choose 0"):
        changes = {"decks.chance": [{"id": "trip"} | to_the_hotel], "decks.chest.0.amount": 150}
        position = {"players": [{"at": 13}, rival], "buildings": buildings}
        assert answer("medium", rolled("monopoly", None, [1, 2], changes, **position)) == expected


def test_a_choice_has_a_hint_and_the_dearer_tax_is_a_mistake():
    game = rolled("monopoly", {"at": 9, "cash": 1000}, [1, 2], {"squares.12.amount": 1000})
    assert hint(game, 0) == {"action": "choose 1", "reason": "cheaper_option"}
    game.apply(0, "choose 0")
    (mistake,) = review(game.record())["results"][0]["mistakes"]
    assert (mistake["action"], mistake["better"], mistake["square"]) == ("choose 0", "choose 1", 12)


@pytest.mark.parametrize("name", TAX)
def test_every_level_plays_a_board_with_every_card(name):
    players = [{"at": TAX[name][0]}] * len(bots.LEVELS)
    board = load(SAMPLES / f"{name}-every-card.toml")
    # Each level's first roll reaches the tax with a choice.
    dice = chain(TAX[name][1] * len(players), iter(Seeded(1).die, None))
    game = hosting.start(board, bots.LEVELS, None, Given(dice), {"players": players})
    play_out(game, bots.LEVELS, turns=60)
    choosers = {move["seat"] for move in game.record()["moves"] if move["action"].startswith("choose")}
    assert len(choosers) == len(players)
