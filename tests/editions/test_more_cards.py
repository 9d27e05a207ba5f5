"""Checking the keys that copy a real box: squares given by name, choices, further rolls and large amounts."""

import pytest

from dorehami.editions import checked
from dorehami.editions.references import with_names
from tests.editions.boards import GONE, faults, sample

MONOPOLY, CHAMPIONSPOLY = "monopoly-every-card.toml", "championspoly-every-card.toml"
AGAIN = {"id": "again", "effect": "roll-again"}


def draws(deck):
    return {"id": f"draw-{deck}", "effect": "pay-or-draw", "amount": 10, "draw": deck}


@pytest.mark.parametrize(
    ("to", "index"),
    [("Street 6", 11), ("خیابان ۶", 11), ("street 6", 11), ("خيابان 6", 11), ("7", 7), (7, 7)],
)
def test_a_square_is_given_by_its_index_or_by_a_name_in_any_language(to, index):
    assert checked(sample(MONOPOLY, {"decks.chance.0.to": to}))["decks"]["chance"][0]["to"] == index


def test_a_cups_clubs_load_as_indexes():
    assert checked(sample(CHAMPIONSPOLY))["squares"][19]["clubs"] == [11, 16, 17]


def test_every_reference_loads_back_as_its_square():
    names = {
        "squares.1.name": "3",
        "squares.3.name": "1905",
        "squares.4.name": "STREET 4",
        "decks.chest.2.to": 1,
    }
    for index in range(len(sample(MONOPOLY)["squares"])):
        edition = checked(sample(MONOPOLY, names | {"decks.chance.0.to": index}))
        written = with_names(edition)
        assert isinstance(written["decks"]["chance"][0]["to"], str)
        assert checked(written) == edition
    assert checked(sample(MONOPOLY, names | {"decks.chance.0.to": "1905"}))["decks"]["chance"][0]["to"] == 3


@pytest.mark.parametrize(
    ("name", "changes", "place", "words"),
    [
        (MONOPOLY, {"decks.chance.0.to": "Stret 6"}, "decks.chance[0].to", "Street 6"),
        (MONOPOLY, {"decks.chance.0.to": "Chance"}, "decks.chance[0].to", "21"),
        (MONOPOLY, {"decks.chance.0.to": 24}, "decks.chance[0].to", "23"),
        (MONOPOLY, {"decks.chance.0.steps": 2}, "decks.chance[0].steps", "together"),
        (MONOPOLY, {"decks.chance.3.to": 2}, "decks.chance[3].steps", "together"),
        (MONOPOLY, {"decks.chance.0.to": GONE}, "decks.chance[0].to", "missing"),
        (MONOPOLY, {"decks.chest.0.draw": "chanse"}, "decks.chest[0].draw", "chance"),
        (MONOPOLY, {"decks.fate": [draws("fate")]}, "decks.fate", "endless"),
        (MONOPOLY, {"decks.chest": [{"id": "b", "effect": "back", "to": 16}]}, "decks.chest", "endless"),
        (
            MONOPOLY,
            {"decks.chest": [{"id": "a", "effect": "advance", "to": 23}, draws("chest")]},
            "decks.chest",
            "endless",
        ),
        (MONOPOLY, {"squares.12.percent": 101}, "squares[12].percent", "100"),
        (MONOPOLY, {"squares.20.amount": 10**10 + 1}, "squares[20].amount", "10,000,000,000"),
        (MONOPOLY, {"decks.fate.0": {"id": "x", "effect": "lose-star"}}, "decks.fate[0].effect", "lose-star"),
        (CHAMPIONSPOLY, {"squares.19.groups": ["group-4"]}, "squares[19].clubs", "groups"),
        (CHAMPIONSPOLY, {"squares.19.stars": [1, 5]}, "squares[19].clubs", "stars"),
        (CHAMPIONSPOLY, {"squares.19.clubs": [1, "Sponsor"]}, "squares[19].clubs[1]", "not a club"),
        (CHAMPIONSPOLY, {"squares.19.clubs": [1, 59]}, "squares[19].clubs[1]", "not a club"),
        (CHAMPIONSPOLY, {"squares.19.clubs": [1, 2, "Club 1"]}, "squares[19].clubs[2]", "twice"),
        (CHAMPIONSPOLY, {"squares.19.clubs": [1, "Nowhere"]}, "squares[19].clubs[1]", "Nowhere"),
        (CHAMPIONSPOLY, {"squares.19.clubs": [1]}, "squares[19].clubs", "2"),
        (
            CHAMPIONSPOLY,
            {"squares.10.kind": "rest", "decks.referee.2": AGAIN},
            "squares[22].kind",
            "locker-room",
        ),
    ],
)
def test_a_fault_is_named_once_with_its_place(name, changes, place, words):
    (fault,) = faults(sample(name, changes))
    assert fault.startswith(f"{place}: ") and words in fault


def test_two_decks_that_only_draw_from_each_other_are_a_loop():
    changes = {"decks.chest": [draws("fate")], "decks.fate": [draws("chest")]}
    assert [fault.split(":")[0] for fault in faults(sample(MONOPOLY, changes))] == [
        "decks.chest",
        "decks.fate",
    ]


def test_a_draw_that_some_card_ends_is_no_loop_however_many_choices_it_takes():
    many = [draws("fate") | {"id": f"again-{number}"} for number in range(50)]
    assert checked(sample(MONOPOLY, {"decks.fate": [*many, AGAIN]}))


def test_further_rolls_that_could_never_stop_are_refused():
    changes = {f"squares.{at}": {"kind": "card", "name": "Trap", "deck": "trap"} for at in range(20, 26)}
    changes |= {"squares.19": {"kind": "card", "name": "Again", "deck": "again"}, "amounts.cups_to_win": [3]}
    changes |= {"decks.again": [AGAIN], "decks.trap": [{"id": "back", "effect": "back", "to": 19}]}
    (fault,) = faults(sample(CHAMPIONSPOLY, changes))
    assert "never end" in fault
    assert checked(sample(CHAMPIONSPOLY, changes | {"squares.25": {"kind": "rest", "name": "Way out"}}))
