from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.databases import Database


def import_(
    record: Annotated[Path, typer.Argument(help="A game's record, in a JSON file.")],
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEAT=LEVEL", help="Seats a bot, as in 1=medium. Seats count from 0. May repeat."
        ),
    ] = None,
    db: Database = None,
) -> None:
    """Make a table of a game's record, to look at or to play on."""
    from dorehami.game.verify import read_record
    from dorehami.server.storage import transfers

    made = transfers.imported(db, read_record(record), bot or [])
    print(f"The game is at /t/{made.table} on your server.")
    if made.codes:
        print(f"Each player takes their seat there with its code, within {transfers.HANDOVER_DAYS} days:")
        print(*made.lines(), sep="\n")
