from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.databases import Database, TableName
from dorehami.cli.outputs import check_output


def export(
    table: TableName,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.", show_default="print it")
    ] = None,
    db: Database = None,
) -> None:
    """Write a stored game's record, as JSON."""
    from dorehami.server.storage import transfers

    if output:
        check_output(output)
    game = transfers.exported(db, table)
    if output:
        transfers.write_record(game, output)
    else:
        print(transfers.record_text(game))
    if not game.winners:
        typer.echo("The game is not over, and its record gives away the dice to come.", err=True)
