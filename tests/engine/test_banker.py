"""What people at a real board may enter by hand: another card, any payment, and a token on any square."""

import json
import pickle
import random
from urllib.parse import urlencode

import pytest

from dorehami import Game, IllegalAction, bots, editions
from dorehami.engine.core.chance import Checkable, Given, Seeded, Typed
from dorehami.game import hosting
from dorehami.game.verify import verify
from dorehami.lab.review import review
from dorehami.table.catalog import catalog
from tests.editions.boards import SAMPLES
from tests.engine.test_conformance import check_events, facts

BOARDS = {name: editions.load(SAMPLES / f"{name}-every-card.toml") for name in ("monopoly", "championspoly")}
# From these squares, these dice reach a card square.
TO_A_CARD = {"monopoly": (18, [1, 2]), "championspoly": (4, [1])}
BY_HAND = ["transfer 50", "transfer 50 1", "collect 50", "put 3"]


def start(*players, name="monopoly", chance=None, **position):
    players = [*players, {}, {}, {}][:3]
    return hosting.start(
        BOARDS[name], ["a", "b", "c"], None, chance or Typed(), {"players": players, **position}
    )


def each(game, key):
    return [player[key] for player in game.position()["players"]]


def refused(game, seat, action, *typed):
    before = facts(game)
    with pytest.raises(IllegalAction) as refusal:
        game.apply(seat, action, *typed)
    assert facts(game) == before
    return refusal.value.code


def draw(card, name="monopoly", **me):
    at, dice = TO_A_CARD[name]
    game = start({"at": at, **me}, name=name)
    game.apply(0, "roll", dice, [card])
    return game


def test_any_amount_passes_between_two_players_or_the_bank():
    game = start(options={"parking_pot": True})
    for seat, action in (1, "transfer 123 2"), (2, "transfer 23"), (0, "collect 10000000000"):
        game.apply(seat, action)
    assert each(game, "cash") == [10**10 + 1500, 1377, 1600]
    assert (game.position()["pot"], game.pending.kind, game.waiting) == (0, "roll", [0])


def test_a_payment_beyond_the_cash_is_a_debt_and_a_debtor_may_be_lent_to():
    game = start({}, {"cash": 100})
    game.apply(1, "transfer 300 2")
    assert (game.pending.kind, game.pending.creditor, game.waiting) == ("debt", 2, [1])
    assert refused(game, 0, "transfer 2000 1") == "short_of_cash"
    assert refused(game, 0, "put 3") == "not_now"
    game.apply(0, "transfer 200 1")
    game.apply(1, "pay")
    assert (each(game, "cash"), game.pending.kind) == ([1300, 0, 1800], "roll")


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("transfer 0", "bad_amount"),
        ("collect 10000000005", "bad_amount"),
        ("collect 7", "odd_amount"),
        ("transfer 5 0", "no_such_seat"),
        ("transfer 5 2", "no_such_seat"),
        ("transfer 5 9", "no_such_seat"),
        ("collect 5 1", "malformed"),
        ("put 26", "no_such_square"),
    ],
)
def test_a_wrong_entry_is_refused(action, code):
    assert refused(start({}, {}, {"out": True}, name="championspoly"), 0, action) == code


def test_nothing_is_entered_during_a_choice_or_an_auction():
    choosing, bidding = start({"at": 9}), start()
    choosing.apply(0, "roll", [1, 2])
    bidding.apply(0, "roll", [1, 2])
    bidding.apply(0, "decline")
    assert {refused(game, 0, action) for game in (choosing, bidding) for action in BY_HAND} == {"not_now"}


def test_a_token_is_put_on_a_square_and_nothing_follows_but_leaving_jail_or_the_bench():
    game = start({"at": 22}, {"at": 5, "jail": 2, "owns": [1]}, {"at": 5, "jail": 1})
    for seat, square in (0, 1), (1, 15), (2, 5):
        game.apply(seat, f"put {square}")
    assert (each(game, "at"), each(game, "jail"), each(game, "cash")) == ([1, 15, 5], [0, 0, 1], [1500] * 3)
    benched = start({"at": 10, "benched": True}, name="championspoly")
    benched.apply(0, "put 11")
    assert [str(action) for action in benched.legal_actions(0)] == ["roll", "resign"]


def test_another_card_is_obeyed_and_leaves_the_decks_alone():
    game = draw("?effect=pay-each&amount=35")
    assert each(game, "cash") == [1430, 1535, 1535]
    assert game.position()["decks"] == start().position()["decks"]
    assert game.last_move["cards"] == ["?effect=pay-each&amount=35"]


def test_another_jail_card_is_kept_and_then_joins_no_deck():
    game = draw("?effect=jail-card")
    assert each(game, "jail_cards")[0] == ["chance"]
    game.apply(0, "resign")
    assert game.position()["decks"] == start().position()["decks"]


@pytest.mark.parametrize("offered", catalog()["games"], ids=lambda offered: offered["game"])
def test_every_effect_that_the_page_offers_is_played_and_replayed(offered):
    values = {"to": 1, "steps": 3, "draw": "chance", "times": 2, "amount": 25, "house": 5, "hotel": 10}
    assert {each["effect"] for each in offered["effects"]} == set(
        editions.schema.GAMES[offered["game"]].effects
    )
    for effect in offered["effects"]:
        card = "?" + urlencode({"effect": effect["effect"]} | {key: values[key] for key in effect["keys"]})
        game = draw(card, offered["game"])
        assert facts(verify(json.loads(json.dumps(game.record()))).game) == facts(game)


@pytest.mark.parametrize(
    "card",
    [
        *("?", "?effect=fly", "?effect=gain-star", "?effect=pay", "?effect=pay&amount=-5"),
        *("?effect=pay&amount=5&amount=6", "?effect=pay&amount=5&to=1", "?effect=pay&amount=10000000001"),
        *("?effect=advance", "?effect=advance&to=1&steps=1", "?effect=advance&to=24", "?effect=back&steps=0"),
        "?effect=pay-or-draw&amount=5&draw=nowhere",
    ],
)
def test_a_card_that_the_board_could_not_have_is_refused(card):
    assert refused(start({"at": 18}), 0, "roll", [1, 2], [card]) == "bad_effect"


@pytest.mark.parametrize("chance", [Seeded(1), Checkable("secret", []), Given(iter([1, 2]))])
def test_no_other_game_takes_any_of_it(chance):
    game = start({"at": 18}, chance=chance)
    assert {refused(game, 0, action) for action in BY_HAND} == {"banker_only"}
    assert refused(game, 0, "roll", [], ["?effect=collect&amount=5"]) == "unused_chance"


@pytest.mark.parametrize(
    "move",
    [{"action": "collect 50"}, {"action": "roll", "dice": [1, 2], "cards": ["?effect=collect&amount=5"]}],
)
def test_nor_does_the_record_of_a_scripts_game(move):
    record = start({"at": 18}, chance=Given(iter([]))).record()
    with pytest.raises(ValueError, match="refused"):
        Game.replay(record | {"moves": [{"seat": 0, "dice": [], "cards": []} | move]})


def test_a_sample_keeps_the_entries_so_far_and_takes_no_more():
    game = draw("?effect=collect&amount=5")
    game.apply(0, "collect 50")
    twin = pickle.loads(pickle.dumps(game.sample(1)))
    assert each(verify(twin.record()).game, "cash")[0] == 1555
    assert refused(twin, 0, "collect 50") == "banker_only"


def test_a_review_counts_an_entry_as_luck():
    game = start()
    game.apply(0, "collect 5000")
    found = review(game.record())
    assert found["turning_points"][0]["cause"] == "by_hand"
    assert found["results"][0]["luck"] > 0.1 and found["results"][0]["own_decisions"] == 0


@pytest.mark.parametrize("name", BOARDS)
def test_a_game_full_of_entries_never_sticks_and_adds_up(name):
    rng, game, player = random.Random(1), start(name=name), bots.stand_in(1)
    for _ in range(400):
        if game.winners:
            game = start(name=name)
        seat, amount = rng.randrange(3), 5 * rng.randrange(1, 300)
        action = rng.choice(
            [f"transfer {amount} {rng.randrange(3)}", f"collect {amount}", f"put {amount % 24}"]
        )
        if rng.random() < 0.7 or game.refusal(seat, action):
            seat = game.waiting[0]
            action = player.decide(game, seat)
        before, dice, cards, events = game.position(), [], [], None
        while events is None:
            try:
                events = game.apply(seat, action, dice, cards)
            except IllegalAction as asked:
                assert asked.code in ("need_die", "need_card")
                if asked.code == "need_die":
                    dice.append(rng.randint(1, 6))
                else:
                    cards.append(
                        rng.choice(
                            [f"?effect=pay&amount={amount}", "?effect=roll-again", "?effect=back&steps=1"]
                        )
                    )
        check_events(before, game.position(), events)
    assert facts(Game.replay(game.record())) == facts(game)
