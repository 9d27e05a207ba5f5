"""web/src/i18n/money.test.ts holds the page to the same cases."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from dorehami import editions
from dorehami.lab.money import Money
from dorehami.lab.printing.words import PrintedWords
from dorehami.translation import Translation

CASES = json.loads((Path(__file__).parents[1] / "samples" / "money.json").read_text("utf-8"))
translation = cache(Translation)


def money_of(case):
    edition = {"game": "monopoly", "squares": [{"price": case.get("price", 200)}]} | case
    return Money(edition, translation(case["language"], "print"))


@pytest.mark.parametrize("case", CASES["amounts"])
def test_an_amount_has_its_unit_in_a_sentence_and_no_word_alone(case):
    money = money_of(case)
    assert (money(case["amount"]), money.figure(case["amount"])) == (case["money"], case["figure"])


@pytest.mark.parametrize("case", CASES["cards"])
def test_a_card_gets_the_unit_only_where_it_has_none(case):
    assert money_of(case).card_text(case["card"]) == case["said"]


@pytest.mark.parametrize("name", editions.BUILT_IN)
def test_no_built_in_card_has_a_bare_amount_in_persian(name):
    edition = editions.load(name)
    words = PrintedWords(edition, "fa")
    for card in (card for deck in edition["decks"].values() for card in deck):
        for key in card.keys() & {"amount", "house", "hotel"}:
            assert re.search(rf"{words.say.number(card[key])} (میلیون|سکه) ", words.card(card))


@pytest.mark.parametrize("name", ["tehran", "champions"])
def test_the_printed_rules_count_in_the_editions_currency(name):
    edition = editions.checked(editions.load(name) | {"currency": {"en": "tomans", "fa": "تومان"}})
    rules = " ".join(text for _, text in PrintedWords(edition, "fa").rules())
    assert "۲۰۰ تومان حقوق" in rules
    assert not re.search("میلیون|سکه|تومان (تا|پول) ", rules)


@pytest.mark.parametrize("suffix", [".toml", ".json", ".csv", ".xlsx"])
@pytest.mark.parametrize("currency", ["$", "هزار تومان", {"en": "tomans", "fa": "تومان"}])
def test_a_currency_survives_every_format(suffix, currency):
    edition = editions.checked(editions.load("tehran") | {"currency": currency})
    assert editions.from_bytes(editions.to_bytes(edition, suffix), f"board{suffix}")["currency"] == currency
