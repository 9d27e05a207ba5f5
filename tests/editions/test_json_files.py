import json

import pytest

from dorehami.editions import from_bytes, load
from tests.editions.boards import changed, file_faults

TEHRAN = load("tehran")


@pytest.mark.parametrize("name", ["board.json", "upload"])
def test_an_edition_as_the_server_gives_it_is_read(name):
    data = changed(TEHRAN, {"squares.1.price": 60.0, "squares.1.hotel": None})
    assert from_bytes(json.dumps(data).encode("utf-16"), name) == TEHRAN


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ('{\n"format": 1,\n}', "line 3: is not JSON at column 1"),
        ("format = 1", "line 1: is not JSON"),
        ('{"name": "a", "name": "b"}', '"name" is given twice'),
        ("[1]", "must be a table of keys and values, not a list"),
        ("[" * 100_000, "is nested more than"),
        ('{"format": ' + "9" * 100_000 + "}", "a number that large"),
        (
            json.dumps(changed(TEHRAN, {"squares.1.price": "dear"})),
            "squares[1].price: must be a whole number",
        ),
    ],
    ids=range(7),
)
def test_a_json_file_that_cannot_be_read_says_why(content, fault):
    assert any(fault in found for found in file_faults(content, "board.json"))
