import json
from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.serve import Database


def export(
    table: Annotated[str, typer.Argument(help="The table's id, link or code.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.", show_default="print it")
    ] = None,
    db: Database = None,
) -> None:
    """Write a stored game's record, as JSON."""
    from dorehami.server.storage import archive

    game = archive.exported(db, table)
    text = json.dumps(game.record(), ensure_ascii=False)
    if output:
        output.write_text(text, encoding="utf-8")
    else:
        print(text)
    if not game.winners:
        typer.echo("The game is not over, and its record gives away the dice to come.", err=True)
