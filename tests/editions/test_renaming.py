"""Cards stay with their squares, their texts follow, and what a rename leaves behind is flagged."""

import tomllib

import pytest

from dorehami.editions import checked, inspect, inspect_bytes, load, to_bytes
from dorehami.editions.board import local
from dorehami.editions.leftovers import as_authored
from tests.editions.boards import SAMPLES, changed
from tests.editions.sheets import codes, inspected, read_rows, rows_of

LONDON = load("classic")
CAFE = {"section": "square", "kind": "rest", "name en": "Cafe"}


def destinations(edition):
    cards = [card for deck in edition["decks"].values() for card in deck]
    return [local(edition["squares"][card["to"]]["name"], "fa") for card in cards if "to" in card]


def test_a_written_file_names_a_cards_square():
    card = tomllib.loads(to_bytes(LONDON, ".toml").decode())["decks"]["chance"][1]
    assert card["to"] == "Trafalgar Square"
    assert card["text"]["en"].endswith("Move on to {square}.")


@pytest.mark.parametrize("ids", ["kept", "emptied", "renumbered"])
def test_an_inserted_row_sends_no_card_astray(ids):
    rows = rows_of(LONDON)
    rows.insert(3, dict(CAFE))
    for number, row in enumerate(rows[1:42] if ids != "kept" else []):
        row["id"] = number if ids == "renumbered" else ""
    edition = inspected(rows).edition
    assert len(edition["squares"]) == 41
    assert destinations(edition) == destinations(LONDON)


def test_in_an_older_sheet_a_number_follows_the_id_column():
    rows = read_rows((SAMPLES / "shiraz.csv").read_bytes())
    rows.insert(3, CAFE)
    assert destinations(inspected(rows).edition) == destinations(load(SAMPLES / "shiraz.csv"))
    del rows[5]
    assert [fault.code for fault in inspected(rows).faults] == ["no-such-id"]


def test_renaming_every_street_reaches_the_cards_and_flags_the_short_names():
    rows = rows_of(LONDON)
    streets = [row for row in rows if row["kind"] == "street"]
    for row in streets:
        row["name en"], row["name fa"] = f"Azadi Square {row['id']}", f"میدان آزادی {row['id']}"
    next(row for row in rows if row["id"] == "dividend")["amount"] = "۲۵ هزار"
    rows.insert(3, CAFE)
    edition, _, warnings = inspected(rows)
    card, dividend = edition["decks"]["chance"][1], edition["decks"]["chance"][8]
    assert card["to"] == 25
    assert card["text"]["en"].endswith("to Azadi Square 24.") and "میدان آزادی 24" in card["text"]["fa"]
    assert "M25,000." in dividend["text"]["en"] and "۲۵٬۰۰۰" in dividend["text"]["fa"]
    shorts = [warning for warning in warnings if warning.code == "stale-short"]
    assert len(shorts) == 2 * sum(bool(row["short en"]) for row in streets) == 34
    assert [warning.code for warning in warnings if warning not in shorts] == ["odd-figure"]


def test_a_name_left_in_the_other_language_is_flagged_and_gives_way_in_reports():
    edition, _, warnings = inspect(changed(LONDON, {"squares.21.name.fa": "خیابان زند"}))
    assert codes(warnings) == [("stale-name", "squares[21].name.en")]
    assert local(as_authored(edition)["squares"][21]["name"]) == "خیابان زند"
    assert inspect(changed(LONDON, {"squares.21.name.fa": "خیابان استراند"})).warnings == []


def test_the_starters_names_are_flagged_once():
    (warning,) = inspect_bytes((SAMPLES / "shiraz.csv").read_bytes(), "a.csv").warnings
    assert (warning.code, warning.data["count"]) == ("starter-name", 25)


def test_a_label_that_is_now_another_squares_name_is_flagged():
    rows = rows_of(LONDON)
    rows[38]["name en"], rows[40]["name en"] = "Mayfair", "Park Lane"
    edition, _, warnings = inspected(rows)
    assert edition["decks"]["chance"][2]["to"] == 39
    assert "label-of-another" in dict(codes(warnings))


def test_a_square_that_is_called_a_placeholder_stays_text():
    edition = checked(changed(LONDON, {"squares.0.name": "a {square}", "decks.chest.0.text": "To {square}"}))
    assert checked(edition) == edition
