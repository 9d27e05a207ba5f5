"""`dorehami review`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def review(
    record: Annotated[Path, typer.Argument(help="A game's record, in a JSON file.")],
    lang: Annotated[str, typer.Option(help="A language's code, such as en or fa.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Show where a game was won: the chances turn by turn, the turning points, luck and mistakes."""
    from dorehami.game.verify import read_record
    from dorehami.lab import review as lab
    from dorehami.lab.review.terminal import ReviewPrinter
    from dorehami.translation import Translation

    game_record = read_record(record)
    result = lab.review(game_record)
    if as_json:
        print(json.dumps(result))
    else:
        ReviewPrinter(result, game_record["edition"], Translation(lang, "review")).print()
