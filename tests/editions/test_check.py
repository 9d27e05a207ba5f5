import contextlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.editions import EditionError, checked, load, stored
from dorehami.editions.bounds import LONGEST_CHAIN
from dorehami.editions.chains import chains
from dorehami.editions.schema import GAMES
from dorehami.engine import games
from dorehami.engine.core.chance import Given
from dorehami.game import hosting
from tests.editions.boards import CLASSIC, DRAFT, GONE, SAMPLES, faults, sample

REST = {"kind": "rest", "name": "Park"}


def advance(to):
    return {"id": f"to-{to}", "effect": "advance", "to": to}


@pytest.mark.parametrize(
    ("name", "changes", "fault"),
    [
        (CLASSIC, {"format": 2, "squares": "later"}, "format: format 2 is newer"),
        (CLASSIC, {"game": "monoply"}, 'not "monoply" (did you mean "monopoly"?)'),
        (DRAFT, {"game": GONE}, "game: is missing"),
        (CLASSIC, {"set_rents": {}}, "set_rents: unknown key"),
        (CLASSIC, {"squares.1.price": True}, "squares[1].price: must be a whole number, not true"),
        (CLASSIC, {"squares.1.price": 60.5}, "must be a whole number, not 60.5"),
        (CLASSIC, {"squares.1.price": 0}, "must be from 1 to 10,000,000,000, not 0"),
        (CLASSIC, {"squares.1.price": 10**5000}, "not a number that large"),
        (
            CLASSIC,
            {"squares.1.price": GONE, "squares.1.prise": 60},
            'prise: unknown key (did you mean "price"?)',
        ),
        (CLASSIC, {"squares.1.PRICE": 70}, "PRICE: is given twice"),
        (CLASSIC, {"squares.1.rent": [2, 10]}, "squares[1].rent: must have 6 numbers, not 2"),
        (CLASSIC, {"squares.1.rent.2": -1}, "squares[1].rent[2]: must be from 0"),
        (CLASSIC, {"squares.1.name": "x" * 81}, "must have 1 to 80 characters"),
        (CLASSIC, {"squares.1.name": "\x1b[2J"}, r'control characters, not "\x1b[2J"'),
        (CLASSIC, {"squares.1.name": {"english": "Azadi"}}, "a language's code"),
        (CLASSIC, {"squares.1.group": "station"}, "is a kind"),
        (CLASSIC, {"squares.1": 5}, "squares[1]: must be a table"),
        (CLASSIC, {"squares.10.kind": "jial"}, '(did you mean "jail"?)'),
        (CLASSIC, {"squares.20.kind": "locker-room"}, "squares[20].kind: must be one of"),
        (CLASSIC, {"squares.0": REST}, 'square 0 must be the "start"'),
        (CLASSIC, {"squares.20.kind": "jail"}, "a board has one jail, and square 10 is it"),
        (CLASSIC, {"squares.10": REST}, 'no "jail" square'),
        (CLASSIC, {"squares.12": REST, "squares.28": REST}, 'chance[7].effect: needs a "utility" square'),
        (CLASSIC, {"squares.5.rent": [25, 50, 100]}, "needs 4 numbers, one for each station"),
        (CLASSIC, {"squares.12.times": [4]}, "needs 2 numbers, one for each utility"),
        (CLASSIC, {"squares.2.deck": "chests"}, 'no deck "chests" (did you mean "chest"?)'),
        (CLASSIC, {"decks.chest": []}, "decks.chest: must have 1 to 100 cards, not 0"),
        (CLASSIC, {"decks.chest": [{"id": "free", "effect": "jail-card"}]}, "only Jail cards"),
        (CLASSIC, {"decks.chest.2.id": "go"}, '"go" is in this deck twice'),
        (CLASSIC, {"decks.chest.0.to": 40}, "must be at most 39"),
        (CLASSIC, {"decks.chest.4.effect": "gain-star"}, "effect: must be one of"),
        (CLASSIC, {"decks.chest": [advance(2), advance(17)]}, "endless loop"),
        (CLASSIC, {"decks.chest": [advance(2), {"id": "free", "effect": "jail-card"}]}, "endless loop"),
        (CLASSIC, {"groups.browm.colour": "red"}, 'group "browm" (did you mean "brown"?)'),
        (CLASSIC, {"groups.brown.colour": "url(x)"}, "or #rrggbb"),
        (CLASSIC, {"amounts.salery": 100}, '(did you mean "salary"?)'),
        (DRAFT, {"squares.1.price": 102}, "a multiple of the smallest note, 5, not 102"),
        (DRAFT, {"squares.1.stars": 6}, "must be from 1 to 5"),
        (DRAFT, {"squares.4.stars": [4, 5]}, "squares[4]: no club can enter this cup"),
        (DRAFT, {"squares.4.stars": [1, 1]}, "only one club can enter"),
        (DRAFT, {"squares.30.stars": [5, 3]}, "the fewest stars and then the most"),
        (DRAFT, {"squares.10.groups": ["iran", "saudy"]}, '(did you mean "saudi"?)'),
        (DRAFT, {"squares.20": REST}, 'needs a "locker-room" square'),
        (DRAFT, {"set_rents.narnia": 100}, 'no square is in the group "narnia"'),
        (DRAFT, {"amounts.cups_to_win": [12]}, "a win takes 12 cups, and the board has 11"),
        (DRAFT, {"amounts.stars": 7}, "must be at least 8"),
        (DRAFT, {"amounts.starting_cash": 250}, "must be at least 300"),
    ],
)
def test_one_mistake_is_one_fault(name, changes, fault):
    (found,) = faults(sample(name, changes))
    assert fault in found


@pytest.mark.parametrize("size", [0, 19, 61, 5000])
def test_a_board_has_20_to_60_squares(size):
    squares = [*sample(CLASSIC)["squares"], *[REST] * size][:size]
    assert f"squares: must have 20 to 60 squares, not {size}" in faults(sample(CLASSIC, {"squares": squares}))


def test_every_fault_is_told_at_once():
    changes = {"name": "", "squares.1.price": "dear", "squares.4.stars": [5, 5], "decks.chance.0.to": 55}
    keys = {fault.split(":")[0] for fault in faults(sample(DRAFT, changes))}
    assert keys == {"name", "squares[1].price", "squares[4]", "decks.chance[0].to"}


def test_a_loop_through_two_decks_is_found():
    back = {"id": "back", "effect": "back", "steps": 3}
    found = faults(sample(CLASSIC, {"decks.chance": [back], "decks.chest": [advance(36)]}))
    assert [fault.split(":")[0] for fault in found] == ["decks.chance", "decks.chest"]


def test_a_run_of_cards_that_must_end_is_allowed():
    assert checked(sample(CLASSIC, {"decks.chest": [advance(2), advance(0)]}))["decks"]["chest"][0]["to"] == 2


def test_a_chain_of_a_million_cards_is_refused_by_name():
    (found,) = faults(sample("card-chain.toml"))
    assert found.startswith("decks.d0: 100 of its cards lead to a card square")
    assert "a chain of a million or more cards" in found


def test_the_longest_chain_is_allowed_and_one_more_card_is_not():
    data = sample("longest-move.toml")
    assert chains(checked(data)).most_draws == LONGEST_CHAIN
    data["decks"]["lap"].append(advance(7))
    assert "a chain of up to 41 cards" in faults(data)[0]


def test_no_shuffle_draws_more_than_the_bound_that_check_works_out():
    rng, reached = random.Random(1), 0
    for _ in range(150):
        edition = load("classic") | {"decks": {}}
        for deck in "chance", "chest":
            moves = [advance(to) for to in (0, 2, 7, 17, 22, 33, 36)] * 2
            moves += [{"effect": "back", "steps": steps} for steps in (3, 5, 15)]
            cards = rng.sample(moves, rng.randint(1, 6))
            edition["decks"][deck] = [card | {"id": str(number)} for number, card in enumerate(cards)]
        found = chains(edition)
        if found.loop:
            continue
        longest = 0
        for at in (4, 14, 19, 30, 33, 39) * 3:  # A roll of 3 leads from each of these to a card square.
            ids = {name: [card["id"] for card in deck] for name, deck in edition["decks"].items()}
            decks = {name: rng.sample(deck, len(deck)) for name, deck in ids.items()}
            position = {"players": [{"at": at}, {}], "decks": decks}
            events = hosting.start(edition, ["a", "b"], None, Given(iter([1, 2])), position).apply(0, "roll")
            longest = max(longest, sum(event["code"] == "drew" for event in events))
        assert longest <= found.most_draws
        reached += longest == found.most_draws > 2
    assert reached >= 10


def long_texts(cards):
    text = dict.fromkeys(("en", "fa", "ar", "tr"), "ش" * 300)
    return [{"id": f"c{number}", "effect": "pay", "amount": 1, "text": text} for number in range(cards)]


def test_the_whole_edition_is_bounded():
    assert checked(sample(CLASSIC, {"decks.chest": long_texts(100)}))
    (found,) = faults(sample(CLASSIC, {"decks.chest": long_texts(100), "decks.chance": long_texts(100)}))
    assert "too large" in found and "may take 320" in found


def test_a_stored_edition_gets_no_default_and_no_mending():
    edition = load("classic")
    assert stored(edition) == edition
    amounts = {key: amount for key, amount in edition["amounts"].items() if key != "bail"}
    with pytest.raises(EditionError, match=r"amounts\.bail: is missing"):
        stored(edition | {"amounts": amounts})
    with pytest.raises(EditionError, match="amounts: is not as Dorehami wrote it"):
        stored(edition | {"amounts": amounts | {"bail": "50"}})


@pytest.mark.parametrize("name", games.GAMES)
def test_the_schema_and_the_engine_have_the_same_kinds_and_effects(name):
    assert set(GAMES[name].kinds) == {kind.name for kind in games.GAMES[name].kinds}
    assert set(GAMES[name].effects) == set(games.GAMES[name].effects)


def test_amounts_replace_the_defaults_one_by_one():
    amounts = checked(sample(DRAFT, {"amounts.salary": 300}))["amounts"]
    assert (amounts["salary"], amounts["bail"], amounts["cups_to_win"]) == (300, 200, [5, 4, 3])


def test_letter_case_does_not_split_a_set():
    changes = {"squares.3.group": "Brown", "squares.30.kind": "Go To Jail", "squares.2.deck": "chest"}
    assert checked(sample(CLASSIC, changes)) == checked(sample(CLASSIC))


def test_a_flood_of_faults_is_cut_short():
    square = REST | {f"key{number}": 1 for number in range(90)}
    assert faults(sample(CLASSIC, {"squares": [square] * 60}))[-1] == "checking stopped after 500 faults"


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 70)
    | st.floats()
    | st.sampled_from(["cup", "card", "back", "", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["kind", "en", 1]), inner),
    max_leaves=4,
)
PATHS = [
    *("format", "game", "name", "squares", "decks", "groups", "amounts", "set_rents", "amounts.note"),
    *(
        f"squares.{at}.{key}"
        for at in (1, 4, 5)
        for key in ("kind", "group", "groups", "stars", "rent", "deck")
    ),
    *(f"decks.chance{rest}" for rest in ("", ".0", ".0.to", ".0.id", ".6.steps", ".0.effect")),
]


@given(st.sampled_from([CLASSIC, DRAFT]), st.dictionaries(st.sampled_from(PATHS), ANYTHING, max_size=3))
def test_any_data_is_refused_clearly_or_comes_out_stable(name, changes):
    deepest_first = dict(sorted(changes.items(), key=lambda change: -len(change[0])))
    with contextlib.suppress(EditionError):
        edition = checked(sample(name, deepest_first))
        assert edition["squares"][0]["kind"] == "start"
        assert checked(edition) == edition


def test_the_reference_page_lists_every_key():
    page = (SAMPLES.parents[1] / "docs" / "editions.md").read_text(encoding="utf-8")
    for game in GAMES.values():
        variants = game.kinds | game.effects
        keys = [*variants, *game.tables, *(key for variant in variants.values() for key in variant.keys)]
        assert [key for key in keys if f"`{key}`" not in page] == []
        assert [
            key for key, amount in game.amounts.items() if f"`{key}` | {amount.default} |" not in page
        ] == []
