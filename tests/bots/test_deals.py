"""A bot's price, and the deal that is proposed where nobody has a set."""

import itertools
import random

import pytest

from dorehami import Game, IllegalAction, bots
from dorehami.bots import advice, deals
from dorehami.engine.actions import Action
from tests.bots.test_bots import at

# Each player lacks one street of two sets, and the other has it.
SPLIT = [{"owns": [16, 18, 24, 1], "cash": 700}, {"owns": [19, 21, 23, 39], "cash": 700}]


def answer_to(game, seat, offer, bot):
    twin = game.copy()
    twin.apply(seat, offer)
    return str(bot.__copy__().decide(twin, twin.offers[-1].to)).split()[0]


def play(game, seated, turns):
    while not game.winners and game.turns < turns:
        seat = game.offers[0].to if game.offers else game.waiting[0]
        game.apply(seat, seated[seat].decide(game, seat))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("board", ["classic", "champions"])
def test_a_playing_bot_accepts_the_price_that_was_named_for_it(board, level):
    rng, priced, refused = random.Random(2), 0, 0
    shapes = itertools.cycle(["give {give} get {get}", "give get {get}", "give {give} get"])
    for seed, turns in itertools.product([3, 4], range(12, 36, 2)):
        if turns == 12:
            game = Game.new(board, ["Sara", "Omid", "Nika"], seed)
            seated = [bots.create(each, seat) for seat, each in enumerate(["medium", level, "medium"])]
        play(game, seated, turns)
        mine, theirs = (game.position()["players"][seat]["owns"] for seat in (0, 1))
        if game.winners or game.offers or not mine or not theirs:
            continue
        offer = Action.parse(f"offer 1 {next(shapes)}".format(give=rng.choice(mine), get=rng.choice(theirs)))
        try:
            quote = deals.price(game, 0, offer, level)
        except IllegalAction:
            assert game.refusal(0, offer)
            continue
        if not game.refusal(0, offer):
            assert quote["accepts"] == (answer_to(game, 0, offer, seated[1]) == "accept")
        if quote["action"]:
            named = Action.parse(quote["action"])
            assert (named.give.deeds, named.get.deeds) == (offer.give.deeds, offer.get.deeds)
            assert answer_to(game, 0, named, seated[1]) == "accept"
            priced += 1
        else:
            assert quote["remark"] in [*bots.REMARKS, "out_of_reach"]
            refused += 1
    assert priced >= 3 and priced + refused >= 6


def test_the_price_is_the_lowest_round_one():
    game, bot = at(*SPLIT), bots.create("medium", 0)
    paid = Action.parse(
        deals.price(game, 0, Action.parse("offer 1 give get 39"), "medium")["action"]
    ).give.cash
    assert answer_to(game, 0, f"offer 1 give ${paid} get 39", bot) == "accept"
    assert {answer_to(game, 0, f"offer 1 give ${less} get 39", bot) for less in range(5, paid, 5)} == {
        "reject"
    }


def test_a_bot_says_no_where_no_cash_would_do():
    game, offer = at({**SPLIT[0], "cash": 50}, SPLIT[1]), Action.parse("offer 1 give get 19")
    assert deals.price(game, 0, offer, "medium") == {"accepts": False, "action": None, "remark": "your_set"}
    assert deals.price(game, 0, offer, "random")["remark"] == "no_price"


def test_a_club_that_the_rules_let_nobody_buy_so_cheaply_gets_a_plain_no():
    game = Game.from_position({"edition": "champions", "players": [{"cash": 20}, {"owns": [38]}]})
    assert deals.price(game, 0, Action.parse("offer 1 give get 38"), "easy")["remark"] == "out_of_reach"


def after_rounds(rounds, *players, edition="classic"):
    """Nobody buys or trades, so the deeds stay as they are."""
    position = {"edition": edition, "players": [{**each, "cash": 1500} for each in players]}
    game = Game.from_position(position, dice=itertools.cycle([3, 5]))
    while game.turns < rounds * len(players):
        legal = list(map(str, game.legal_actions(game.waiting[0])))
        verbs = "decline", "pass", "pay", "roll", "end", "enter", "sell", "mortgage"
        game.apply(game.waiting[0], next(text for verb in verbs for text in legal if text.startswith(verb)))
    return game


def test_many_rounds_with_no_set_are_noticed():
    assert deals.nobody_has_a_set(after_rounds(15, *SPLIT))
    assert not deals.nobody_has_a_set(after_rounds(14, *SPLIT))
    assert not deals.nobody_has_a_set(after_rounds(15, {"owns": [1, 3]}, {}))
    assert deals.nobody_has_a_set(after_rounds(15, {"owns": [12, 28]}, {}))
    assert not deals.nobody_has_a_set(after_rounds(15, {}, {}, edition="champions"))


@pytest.mark.parametrize("level", [None, "easy", "medium", "hard"])
def test_the_hint_is_then_a_deal_that_gives_each_side_a_set(level):
    game = after_rounds(15, *SPLIT)
    hint = advice.hint(game, 0, [None, level])
    offer = Action.parse(hint["action"])
    assert (hint["reason"], offer.give.squares, offer.get.squares) in [
        ("both_gain", [24], [19]),
        ("both_gain", [16, 18], [21, 23]),
    ]
    assert level is None or answer_to(game, 0, offer, bots.create(level, 5)) == "accept"


def test_there_is_no_deal_between_players_with_nothing():
    game = after_rounds(15, {}, {})
    assert deals.deal(game, 0, [None, None]) is None
    assert advice.hint(game, 0)["reason"] == "nothing_better"
