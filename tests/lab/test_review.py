import json
from concurrent.futures import ProcessPoolExecutor

import pytest

from dorehami import Game, bots
from dorehami.engine.actions import VERBS
from dorehami.lab.review import review
from dorehami.lab.review.causes import CAUSES
from tests.bots.test_bots import DRAFT, ORANGE, OTHER_BOARDS
from tests.support.command import dorehami
from tests.support.games import play
from tests.support.words import LANGUAGES, ids


@pytest.mark.parametrize("edition", ["classic", "champions", *OTHER_BOARDS[::2]])
def test_a_review_accounts_for_the_whole_result(edition):
    game = play(Game.new(edition, list("abc"), 1), ["medium", "easy", "random"], turns=300)
    told = []
    found = review(game.record(), lambda done, moves: told.append(done / moves))
    assert len(found["chances"]) == len(found["moments"]) == game.turns + 1 + bool(game.winners)
    assert all(sum(row) == pytest.approx(1) for row in found["chances"])
    assert all(found["chances"][-1][seat] == 1 for seat in game.winners)
    assert sum(result["luck"] for result in found["results"]) == pytest.approx(0)
    assert len(found["trades"]) == sum(move["action"].startswith("accept") for move in game.record()["moves"])
    assert 1 <= len(found["turning_points"]) <= 5 and told[-1] == 1
    for point in found["turning_points"]:
        assert set(point) == {
            "move",
            "turn",
            "seat",
            "before",
            "after",
            "cause",
            "actor",
            *CAUSES[point["cause"]].split(),
        }


def test_a_chance_uses_only_what_was_known_then():
    game = play(Game.new("classic", list("abc"), 2), turns=30)
    so_far = review(game.record())["chances"]
    # A sample has the same past, and other dice and cards to come.
    for future in game, game.sample(1):
        assert review(play(future, turns=60).record())["chances"][: len(so_far)] == so_far


def test_dice_are_luck_and_a_gift_is_not():
    position = {
        "edition": "classic",
        "players": [{"at": 10}, {"owns": ORANGE}],
        "buildings": dict.fromkeys(map(str, ORANGE), 5),
    }
    game = Game.from_position(position, [4, 5])
    game.apply(0, "roll")
    found = review(game.record())
    assert found["results"][0]["luck"] < 0 and found["results"][0]["decisions"] == pytest.approx(0)
    game = Game.from_position({"edition": "classic", "players": [{}, {}], "options": {"gifts": True}})
    game.apply(0, "offer 1 give $1000 get")
    game.apply(1, "accept 0")
    giver = review(game.record())["results"][0]
    assert (
        giver["luck"] == 0
        and giver["own_decisions"] == pytest.approx(giver["decisions"])
        and giver["decisions"] < -0.1
    )


@pytest.mark.parametrize(
    "trade",
    [
        [(0, "offer 1 give 16 18 19 get $10"), (1, "accept 0")],
        [(1, "offer 0 give $10 get 16 18 19"), (0, "accept 1")],
    ],
)
def test_giving_a_set_away_for_a_trifle_is_named_as_the_worst_decision(trade):
    dice = (1 + number * number % 7 % 6 for number in range(10**6))
    game = Game.from_position({"edition": "classic", "players": [{"owns": ORANGE}, {}, {}, {}]}, dice)
    for seat, action in trade:
        game.apply(seat, action)
    found = review(play(game, turns=200).record())
    assert found["results"][0]["mistakes"][0]["action"] == dict(trade)[0]
    assert found["trades"][0]["changes"][0] < -0.2 < 0.2 < found["trades"][0]["changes"][1]


def test_the_command_tells_it_in_both_languages_and_keeps_names_harmless(tmp_path):
    game, path = (
        play(Game.new("champions", ["[red]Sara\x1b[2J", "امید", "c"], 3), ["easy", "medium", "random"]),
        tmp_path / "game.json",
    )
    path.write_text(json.dumps(game.record()))
    english, persian = (dorehami("review", path, "--lang", language).stdout for language in ("en", "fa"))
    assert "Turning points" in english and "[red]Sara" in english and "\x1b[2J" not in english
    assert "لحظه‌های سرنوشت‌ساز" in persian
    assert json.loads(dorehami("review", path, "--json").stdout) == review(game.record())
    path.write_text(json.dumps(game.record() | {"moves": game.record()["moves"][1:]}))
    failed = dorehami("review", path)
    assert (failed.returncode, len(failed.stderr.splitlines())) == (1, 1) and "move 1" in failed.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_and_action_has_words(language):
    # What a banker enters by hand counts as luck, so a review never names it as a decision.
    decisions = {word for word, verb in VERBS.items() if not verb.for_banker}
    actions = {*decisions, "enter-star"} - {"time", "extend", "withdraw"}
    assert {f"review-cause-{cause}" for cause in CAUSES} <= ids(language)
    assert {f"review-act-{action}" for action in actions} <= ids(language)


def forecasts(edition, seed):
    """For each player at each turn's start: the review's chance, their share of all worth, and their win."""
    game, worths = Game.new(edition, list("abcd"), seed), []
    seated = [bots.create("medium", seed * 4 + seat) for seat in range(4)]
    while not game.winners and game.turns < 1000:
        worths.append([player["worth"] for player in game.view(None)["players"]])
        if edition != "classic" and game.turns == 180:
            game.apply(None, "time")
        play(game, seated, turns=game.turns + 1)
    return [
        (row[seat], worth[seat] / sum(worth), (seat in game.winners) / len(game.winners))
        for row, worth in zip(review(game.record())["chances"], worths if game.winners else [], strict=False)
        for seat in range(4)
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "least"),
    # `champions` falls short of the 10% that is aimed for: docs/review.md says why.
    [("classic", 0.1), pytest.param(DRAFT, 0.1, id="draft"), ("champions", 0.08)],
)
def test_the_chances_are_calibrated_and_beat_the_share_of_worth(edition, least):
    with ProcessPoolExecutor() as pool:
        rows = [
            row for game in pool.map(forecasts, [edition] * 1000, range(1000), chunksize=20) for row in game
        ]
    errors = [0.0] * 10
    for chance, _, won in rows:
        errors[min(9, int(10 * chance))] += chance - won
    calibration = sum(map(abs, errors)) / len(rows)
    better = 1 - sum((chance - won) ** 2 for chance, _, won in rows) / sum(
        (share - won) ** 2 for _, share, won in rows
    )
    print(f"{edition}: calibration error {calibration:.3f}, Brier score {better:.1%} better")
    assert calibration <= 0.05 and better >= least
