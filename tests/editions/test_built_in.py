import json
import re

import pytest

from dorehami.editions import BUILT_IN, EditionError, checked, load
from dorehami.editions.board import eligible_clubs, groups, local, of_kind
from tests.editions.boards import CLASSIC, DRAFT, SAMPLES, sample

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def without_words(items):
    return [{k: v for k, v in item.items() if k not in ("name", "short", "text")} for item in items]


def cards(edition):
    return [card for deck in edition["decks"].values() for card in deck]


@pytest.mark.parametrize("name", [CLASSIC, DRAFT])
def test_the_first_edition_files_load_as_they_are(name):
    raw = sample(name)
    assert {key: value for key, value in load(SAMPLES / name).items() if key != "amounts"} == raw


@pytest.mark.parametrize("name", ["classic", "tehran", "atlantic-city"])
def test_the_monopoly_boards_share_their_prices_and_card_effects(name):
    edition, london = load(name), load(SAMPLES / CLASSIC)
    assert without_words(edition["squares"]) == without_words(london["squares"])
    assert list(edition["decks"]) == list(london["decks"])
    assert without_words(cards(edition)) == without_words(cards(london))
    assert edition["amounts"] == london["amounts"]


def test_champions_keeps_the_facts_of_the_rulebook():
    edition = load("champions")
    by_name = {local(square["name"]): square for square in edition["squares"]}
    assert [places[-1] - places[0] for places in groups(edition).values()] == [2] * 8
    assert (len(of_kind(edition, "club")), len(of_kind(edition, "cup")), len(cards(edition))) == (24, 11, 20)
    assert (by_name["Real Madrid"]["stars"], by_name["Atlético Madrid"]["stars"]) == (5, 4)
    spanish = {
        local(edition["squares"][club]["name"]) for club in eligible_clubs(edition, by_name["Spanish League"])
    }
    assert spanish == {"Real Madrid", "Atlético Madrid", "Barcelona"}
    assert by_name["European Champions League"]["stars"] == [3, 5]
    assert edition["amounts"] == load(SAMPLES / DRAFT)["amounts"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_name_and_card_is_in_persian_and_english(name):
    edition = load(name)
    assert list(edition["groups"]) == list(groups(edition))
    named = [edition, *edition["squares"], *edition["groups"].values()]
    texts = [item[key] for item in named for key in ("name", "short") if key in item]
    for words in [*texts, *(card["text"] for card in cards(edition))]:
        assert re.search("[A-Za-z]", words["en"])
        assert not re.search("[A-Za-z0-9يك]", words["fa"])


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_card_says_what_it_does(name):
    edition = load(name)
    for card in cards(edition):
        for key in {"amount", "house", "hotel", "steps"} & card.keys():
            assert str(card[key]) in re.findall(r"\d+", card["text"]["en"])
            assert str(card[key]).translate(PERSIAN_DIGITS) in re.findall(r"\d+", card["text"]["fa"])
        if card.get("to"):
            for language, place in edition["squares"][card["to"]]["name"].items():
                assert place in card["text"][language]


@pytest.mark.parametrize("name", BUILT_IN)
def test_checked_data_survives_json_and_checking_again(name):
    assert checked(json.loads(json.dumps(load(name)))) == load(name)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("teheran", 'did you mean "tehran"'),
        ("", "unknown edition"),
        ("a\0b", "unknown edition"),
        (7, "a built-in name"),
    ],
)
def test_an_unknown_edition_is_one_clear_line(name, message):
    with pytest.raises(EditionError, match=message):
        load(name)
