"""Checks a record: its moves against the rules, its dice against its secret, and its chain of hashes."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from dorehami.game.game import Game

LARGEST_FILE = 64 * 2**20


class Verdict(NamedTuple):
    game: Game
    commitment: str | None  # It is None where the dice were never promised, and only the play is checked.


def read_record(path: Path) -> Any:
    with path.open("rb") as file:
        return parse_record(file.read(LARGEST_FILE + 1), str(path))


def parse_record(content: bytes, name: str) -> Any:
    if len(content) > LARGEST_FILE:
        raise ValueError(f"{name} is larger than {LARGEST_FILE // 2**20} MB, which no record is")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as fault:
        raise ValueError(f"{name} is not a JSON record: {fault}") from None


def verify(record: Any) -> Verdict:
    """Raises ValueError, naming the first thing that is wrong."""
    game = Game.replay(record)
    true = game.record()
    for key in [*true, *(key for key in record if key not in true)]:
        if key == "moves":
            for number, (move, true_move) in enumerate(zip(record[key], true[key], strict=True), 1):
                if move != true_move:
                    raise ValueError(f"move {number} does not match its hash")
        elif key not in true or record.get(key) != true[key]:
            raise ValueError(f"the record's {key!r} does not match the rest of it")
    commitment = true["chance"].get("commitment")
    if commitment and not game.winners:
        raise ValueError("the record stops before the end of its game")
    return Verdict(game, commitment)
