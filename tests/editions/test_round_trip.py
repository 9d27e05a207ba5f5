"""Any board survives every format. The boards are drawn from the schema, so a new key is tried by itself."""

import random
from copy import deepcopy

import pytest

from dorehami.editions import BUILT_IN, checked, from_bytes, inspect, load, schema, to_bytes
from dorehami.editions.check import examined
from dorehami.editions.files import SUFFIXES
from dorehami.editions.kits import KIT_COLOURS, PATTERNS
from tests.editions.boards import CLASSIC, DRAFT, SAMPLES

EVERY_CARD = [SAMPLES / f"{game}-every-card.toml" for game in schema.GAMES]
PIECES = [
    *"=+-@'\";,،\\#\n |\t0۲aیي\u200c\u202e\u00ad😀",
    *(
        "17",
        "G20",
        "1.200",
        "200k",
        "#N/A",
        "TRUE",
        "_x000D_",
        "_x005F_",
        "{square}",
        "{amount}",
        "Jail",
        "red",
    ),
]
CHANGES = 120


def text(rng, longest):
    return "".join(rng.choices(PIECES, k=rng.randint(1, 3)))[:longest]


def value(rng, rule, edition):
    if isinstance(rule, schema.Series):
        return [value(rng, rule.each, edition) for _ in range(rng.randint(rule.fewest, min(rule.most, 6)))]
    if isinstance(rule, schema.Whole):
        most = len(edition["squares"]) - 1 if rule.square else rule.most
        return rng.choice([rule.least, most, rng.randint(rule.least, most), 5 * rng.randint(0, 9)])
    if isinstance(rule, schema.Words):
        languages = rng.sample(["en", "fa", "pt-br"], rng.randint(0, 3))
        return {language: text(rng, rule.longest) for language in languages} or text(rng, rule.longest)
    choices = {
        "group": [*(square.get("group", "0") for square in edition["squares"]), *[text(rng, 40)] * 9],
        "deck": list(edition["decks"]),
        "card": [text(rng, 40)],
        "colour": [*schema.COLOURS, "#0a0B0c"],
        "icon": schema.ICONS,
        "kit": [" ".join([*rng.sample(KIT_COLOURS, 2), rng.choice(PATTERNS)]), "#102030"],
    }
    return rng.choice(choices[rule.of])


def drawn(rng, required, optional, edition):
    keys = required | {key: rule for key, rule in optional.items() if rng.random() < 0.5}
    return {key: value(rng, rule, edition) for key, rule in keys.items()}


def variant(rng, tag, variants, common, edition):
    name, (first, *others) = rng.choice(list(variants)), common
    required = {first: common[first]} | variants[name].required
    return {tag: name} | drawn(
        rng, required, {key: common[key] for key in others} | variants[name].optional, edition
    )


def change(rng, edition):
    game, squares = schema.GAMES[edition["game"]], edition["squares"]
    square, deck = rng.choice(squares), rng.choice(list(edition["decks"].values()))
    group, amount = value(rng, schema.GROUP_ID, edition), rng.choice(list(game.amounts))
    match rng.randrange(10):
        case 0:
            edition |= drawn(rng, {}, schema.EDITION, edition)
        case 1:
            edition["amounts"][amount] = value(rng, game.amounts[amount].rule, edition)
        case 2:
            edition.setdefault("groups", {})[group] = drawn(rng, {}, schema.GROUP, edition)
        case 3:
            edition.setdefault("set_rents", {})[group] = value(rng, schema.MONEY, edition)
        case 4:
            edition["decks"][text(rng, 40)] = [variant(rng, "effect", game.effects, schema.CARD, edition)]
        case 5 | 6:
            deck.append(variant(rng, "effect", game.effects, schema.CARD, edition))
        case 7:
            squares.append(variant(rng, "kind", game.kinds, schema.SQUARE, edition))
        case _:
            square |= drawn(rng, {}, schema.SQUARE | game.kinds[square["kind"]].keys, edition)


def any_board(seed):
    """A sample board after many random changes, each kept if the board is still sound."""
    rng = random.Random(seed)
    edition = load(EVERY_CARD[seed % len(EVERY_CARD)])
    for _ in range(CHANGES):
        trial = deepcopy(edition)
        change(rng, trial)
        edition = examined(trial).edition or edition
    return edition


def assert_survives(edition):
    for suffix in SUFFIXES:
        assert from_bytes(to_bytes(edition, suffix), f"board{suffix}") == edition, suffix


@pytest.mark.parametrize("name", [*BUILT_IN, SAMPLES / CLASSIC, SAMPLES / DRAFT, *EVERY_CARD], ids=str)
def test_nothing_is_lost_on_the_round_trip(name):
    assert_survives(load(name))


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 60))]
)
def test_any_board_survives_every_format(seed):
    edition = any_board(seed)
    assert edition != load(EVERY_CARD[seed % len(EVERY_CARD)])
    assert checked(edition) == inspect(edition).edition == edition
    assert_survives(edition)
