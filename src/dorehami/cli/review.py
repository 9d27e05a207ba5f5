"""`dorehami review`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def review(
    record: Annotated[Path, typer.Argument(help="A game's record, in a JSON file.")],
    lang: Annotated[str, typer.Option(help="en or fa.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Show where a game was won: the chances turn by turn, the turning points, luck and mistakes."""
    from dorehami.game.verify import read_record
    from dorehami.lab import review as lab
    from dorehami.lab.review.telling import Teller

    played = read_record(record)
    found = lab.review(played)
    if as_json:
        print(json.dumps(found))
    else:
        Teller(found, played["edition"], lang).tell()
