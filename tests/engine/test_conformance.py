"""What must hold of either game at every moment, under seeded play that is part sensible and part wild."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from dorehami import Game, IllegalAction, bots, editions
from dorehami.engine.actions import VERBS
from dorehami.engine.codes import CAUSES, EVENTS, PAYMENTS, REFUSALS
from dorehami.engine.core.chance import Checkable, Seeded
from dorehami.game import hosting, options_of
from dorehami.game.shapes import GameEvent, View
from dorehami.server.validation import validator

EVENT, VIEW = validator(GameEvent), validator(View)
SAMPLES = Path(__file__).parents[1] / "samples"
EVERYWHERE = {"roll", "end", "buy", "auction", "debt", "bankruptcy", "time"}
TO_REACH = {
    "monopoly": EVERYWHERE | {"building auction", "lift", "place", "bus", "triple"},
    "championspoly": EVERYWHERE | {"match", "cups"},
}
BOARDS = {"monopoly": "classic", "championspoly": "champions"}


def facts(game):
    return game.position(), game.pending, game.waiting, game.winners, game.offers, game.turns


def wild_offer(game, seat, rng):
    players = game.position()["players"]
    other = rng.randrange(len(players))
    token = "card" if game.edition.game == "monopoly" else "star"
    sides = []
    for player in players[seat], players[other]:
        items = rng.sample(player["owns"], min(len(player["owns"]), rng.choice([0, 1, 1, 2])))
        cash = [f"${5 * rng.randrange(1, 80)}"] * (rng.random() < 0.4)
        sides.append(" ".join([*map(str, items), *cash, *[token] * (rng.random() < 0.1)]))
    return f"offer {other} give {sides[0]} get {sides[1]}"


def wild_move(game, rng):
    """By any seat, in turn or not, and as often refused as not."""
    seat, kind = rng.randrange(len(game.position()["players"])), rng.random()
    if kind < 0.3:
        return seat, wild_offer(game, seat, rng)
    legal = [action for action in game.legal_actions(seat) if str(action) != "resign" or rng.random() < 0.01]
    if kind < 0.75 and legal:
        return seat, rng.choice(legal)
    word = rng.choice([word for word in VERBS if word != "resign"])
    return seat, f"{word} {rng.randrange(70)}" if VERBS[word].takes_number else word


def check_stock(game):
    position, view, edition = game.position(), game.view(None), game.edition
    players = position["players"]
    deeds = [square for player in players for square in player["owns"]]
    assert len(deeds) == len(set(deeds))
    assert all(player["cash"] >= 0 for player in players)
    assert not any(player["cash"] or player["owns"] for player in players if player["out"])
    assert min(view["bank"].values()) >= 0
    held = Counter(deck for player in players for deck in player.get("jail_cards", []))
    for name, cards in edition.decks.items():
        missing = [card for card in cards if card.id not in position["decks"][name]]
        assert [card.effect for card in missing] == ["jail-card"] * held[name]
        assert len(position["decks"][name]) + held[name] == len(cards)
    if edition.game == "monopoly":
        levels = list(position["buildings"].values())
        assert view["bank"]["houses"] + sum(level % 5 for level in levels) == edition.amounts.houses
        assert view["bank"]["hotels"] + levels.count(5) == edition.amounts.hotels
        assert set(position["mortgaged"]) <= set(deeds)
    else:
        cups = [cup for player in players for cup in player["cups"]]
        in_bank = [int(cup) for cup, where in view["cups"].items() if where["holder"] is None]
        assert sorted(cups + in_bank) == [
            n for n, square in enumerate(edition.squares) if square.kind == "cup"
        ]
        assert view["bank"]["stars"] + sum(player["stars"] for player in players) == edition.amounts.stars


def check_events(before, after, events):
    cash = [player["cash"] for player in before["players"]]
    for event in json.loads(json.dumps(events)):
        assert EVENT.validate_python(event)["code"] in EVENTS
        assert "why" not in event or event["why"] in CAUSES.get(event["code"], PAYMENTS)
        if event["code"] == "paid":
            assert event["amount"] >= 0
            for seat, sign in (event["seat"], -1), (event["to"], 1):
                if seat is not None:
                    cash[seat] += sign * event["amount"]
    assert cash == [player["cash"] for player in after["players"]]


def check_listed_actions(game):
    before = facts(game)
    for seat in [None, *range(len(before[0]["players"]))]:
        for action in game.legal_actions(seat):
            game.copy().apply(seat, str(action))
    assert facts(game) == before, "a copy is independent"


def check_replay_and_views(game, rng):
    twin = Game.replay(json.loads(json.dumps(game.record())))
    assert facts(twin) == facts(game)
    # A sample differs in its decks and its dice to come, so a view that leaked either would differ too.
    sample = game.sample(rng.randrange(1000))
    for seat in [None, *range(len(game.position()["players"]))]:
        assert json.loads(json.dumps(game.view(seat))) == VIEW.validate_python(sample.view(seat))


def play(game, rng, most_turns):
    """Returns the kinds of decision, and the ending, that it met."""
    players = [bots.create("medium", rng.getrandbits(30)) for _ in game.position()["players"]]
    met, wildness, before = set(), rng.choice([0.1, 0.3, 0.6]), facts(game)
    while not game.winners:
        assert game.waiting, "somebody can always move"
        assert all(set(map(str, game.legal_actions(seat))) - {"resign"} for seat in game.waiting)
        kind = "building auction" if game.pending.building else game.pending.kind
        if kind not in met or rng.random() < 0.01:
            check_listed_actions(game)
            check_replay_and_views(game, rng)
        met.add(kind)
        seat = game.offers[0].to if game.offers else rng.choice(game.waiting)
        wild = rng.random() < wildness
        seat, action = wild_move(game, rng) if wild else (seat, players[seat].decide(game, seat))
        if game.turns >= most_turns and rng.random() < 0.2:
            seat, action = None, "time"
        listed = {str(legal) for legal in game.legal_actions(seat)}
        try:
            events = game.apply(seat, action)
        except IllegalAction as refusal:
            assert wild and str(action) not in listed
            assert refusal.code in REFUSALS
            assert facts(game) == before, "a refusal changes nothing"
            continue
        assert str(action) in listed or str(action).startswith(("bid", "offer", "accept"))
        after = facts(game)
        check_events(before[0], after[0], events)
        check_stock(game)
        before = after
        if game.ending == "cups" and rng.random() < 0.3 and game.legal_actions(None):
            met.add("cups")
            game.apply(None, "extend")
            before = facts(game)
    assert game.pending is None and game.waiting == []
    check_replay_and_views(game, rng)
    return met | {game.ending}


def new_game(board, players, rng):
    """On any options. A lean edition, with few houses or no salary, reaches shortages and debts sooner."""
    edition = editions.load(board)
    monopoly = edition["game"] == "monopoly"
    options = {
        name: rng.random() < 0.4 for name, usual in options_of(edition["game"]).items() if usual is not None
    }
    if monopoly:
        deeds = sum("price" in square for square in edition["squares"])
        options |= {"dealt_deeds": rng.randint(0, deeds // players), "starting_cash": rng.choice([None, 600])}
    if rng.random() < 0.5:
        lean = {"houses": 5, "hotels": 1} if monopoly else {"salary": 0, "starting_cash": 500}
        edition = edition | {"amounts": edition["amounts"] | lean}
    seed = rng.getrandbits(32)
    chance = Checkable(str(seed), ["salt"]) if rng.random() < 0.3 else Seeded(seed)
    return hosting.start(edition, [f"Player {seat}" for seat in range(players)], options, chance)


def conform(boards, games, seed):
    rng, met = random.Random(seed), set()
    for number in range(games):
        met |= play(
            new_game(boards[number % len(boards)], 2 + number % 7, rng), rng, rng.choice([30, 120, 200])
        )
    return met


@pytest.mark.parametrize("name", BOARDS)
def test_every_decision_and_ending_conforms(name):
    assert conform([BOARDS[name]], 21, seed=3) == TO_REACH[name]


@pytest.mark.parametrize("size", [20, 28, 60])
@pytest.mark.parametrize("name", BOARDS)
def test_boards_of_other_sizes_conform(name, size):
    assert conform([str(SAMPLES / f"{name}-{size}.toml")], 4, seed=size) >= {"roll", "end", "buy"}


@pytest.mark.parametrize("name", BOARDS)
def test_boards_with_every_card_and_square_conform(name):
    assert conform([str(SAMPLES / f"{name}-every-card.toml")], 7, seed=3) >= {"choice", "buy", "debt", "time"}


@pytest.mark.slow
@pytest.mark.parametrize("name", BOARDS)
def test_many_games_conform(name):
    boards = [BOARDS[name], *(str(SAMPLES / f"{name}-{size}.toml") for size in (20, 28, 60, "every-card"))]
    assert conform(boards, 280, seed=2) == TO_REACH[name] | {"choice"}
