"""Boards at the extremes of every limit: the bots end each auction and each turn, and the lab copes."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from dorehami import Game, bots
from dorehami.bots.base_bot import LONG_AUCTION, MOST_BIDS
from dorehami.editions import schema
from dorehami.editions.bounds import LONGEST_CHAIN
from dorehami.editions.chains import chains
from dorehami.engine.core.chance import Seeded
from dorehami.engine.games import GAMES
from dorehami.game import hosting
from dorehami.lab.odds import odds
from dorehami.lab.review import review
from tests.editions.extreme_boards import extreme_board

SAMPLES = Path(__file__).parents[1] / "samples"
# A turn may auction every deed of a bankrupt, and then build on all of them.
MOST_ACTIONS_IN_A_TURN = 5000


def play_out(game, levels, turns):
    """Plays to the end, calling `time` after that many turns. Returns the bids of the longest auction."""
    players = [bots.create(level, seat) for seat, level in enumerate(levels)]
    actions, bids = Counter(), Counter()
    while not game.winners:
        if game.turns == turns and not actions[turns]:
            game.apply(None, "time")
        seat = game.offers[0].to if game.offers else game.waiting[0]
        action = players[seat].decide(game, seat)
        actions[game.turns] += 1
        bids[game.decision] += str(action).startswith("bid")
        assert actions[game.turns] <= MOST_ACTIONS_IN_A_TURN and bids[game.decision] <= MOST_BIDS
        game.apply(seat, action)
    return max(bids.values())


def some_options(edition, players, rng):
    known = GAMES[edition["game"]].options
    options = {name: rng.random() < 0.3 for name, option in known.items() if isinstance(option.default, bool)}
    if "dealt_deeds" in known:
        deeds = sum("price" in square for square in edition["squares"])
        options["dealt_deeds"] = rng.choice([0, deeds // players])
    return options


def try_board(name, seed, turns):
    edition, rng = extreme_board(name, seed), random.Random(seed)
    for jail in "short", "long":
        solved = json.loads(json.dumps(odds(edition, jail), allow_nan=False))
        assert sum(solved["squares"]) + solved["in_jail"] == pytest.approx(1)
    games = []
    for level in bots.LEVELS:
        levels = [level, level, *rng.choices(bots.LEVELS, k=rng.choice([0, 6]))]
        game = hosting.start(edition, levels, some_options(edition, len(levels), rng), Seeded(seed))
        play_out(game, levels, turns)
        games.append(game)
    shortest = min(games, key=lambda game: game.moves)
    chances = json.loads(json.dumps(review(shortest.record()), allow_nan=False))["chances"]
    assert [sum(row) for row in chances] == pytest.approx([1] * len(chances))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_an_extreme_board_is_played_solved_and_reviewed(name, seed):
    try_board(name, seed, turns=6)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3, 40))
@pytest.mark.parametrize("name", GAMES)
def test_many_extreme_boards(name, seed):
    try_board(name, seed, turns=30)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_those_boards_reach_the_limits(name):
    boards = [extreme_board(name, seed) for seed in range(40)]
    assert {len(board["squares"]) for board in boards} == {schema.FEWEST_SQUARES, schema.MOST_SQUARES}
    assert max(len(board["decks"]) for board in boards) == schema.MOST_DECKS
    assert max(len(deck) for board in boards for deck in board["decks"].values()) == schema.MOST_CARDS
    assert max(chains(board).most_draws for board in boards) == LONGEST_CHAIN
    for key, amount in schema.GAMES[name].amounts.items():
        if isinstance(amount.rule, schema.Whole) and key != "cash_cut":
            assert {amount.rule.least, amount.rule.most} <= {board["amounts"][key] for board in boards}, key


@pytest.mark.parametrize("players", [2, 3])
def test_the_last_of_some_very_dear_houses_goes_in_a_few_dozen_bids(players):
    game = Game.new(SAMPLES / "dear-houses.toml", ["hard"] * players, 1, {"dealt_deeds": 6})
    assert 3 <= play_out(game, ["hard"] * players, turns=4) <= 48


@pytest.mark.parametrize(
    ("made", "answer"), [(LONG_AUCTION - 1, "small"), (LONG_AUCTION, "large"), (MOST_BIDS, "pass")]
)
def test_a_bot_brings_a_long_auction_to_an_end(made, answer):
    players = [{"at": 36}, {}, {"cash": 5000, "owns": [37]}]
    game = Game.from_position({"edition": "classic", "players": players}, [1, 2])
    game.apply(0, "roll")
    game.apply(0, "decline")
    for number in range(made):
        game.apply(number % 2, f"bid {game.pending.least}")
    action = str(bots.create("hard", 1).decide(game, 2))
    assert answer == ("pass" if action == "pass" else "large" if int(action[4:]) > 300 else "small")
