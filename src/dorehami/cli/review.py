"""`dorehami review`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def review(
    record: Annotated[Path, typer.Argument(help="A game's record, in a JSON file.")],
    lang: Annotated[str, typer.Option(help="A language's code, such as en or fa.")] = "en",
    player: Annotated[str | None, typer.Option(help="Open on the game of the player of this name.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Show where a game was won: the chances turn by turn, the turning points, luck and mistakes."""
    from dorehami import Game
    from dorehami.errors import Problem
    from dorehami.game.verify import read_record
    from dorehami.lab import review as lab
    from dorehami.lab.review.terminal import ReviewPrinter
    from dorehami.translation import Translation

    game_record = read_record(record)
    names = Game.rewound(game_record)[0].view(None)["players"]
    seats = {each["name"]: seat for seat, each in enumerate(names)}
    if player is not None and player not in seats:
        raise Problem(f"the player must be one of {', '.join(map(repr, seats))}, not {player!r}")
    result = lab.review(game_record)
    if as_json:
        print(json.dumps(result))
    else:
        printer = ReviewPrinter(result, game_record["edition"], Translation(lang, "review"))
        printer.print(None if player is None else seats[player])
