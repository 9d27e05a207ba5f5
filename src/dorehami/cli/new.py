"""`dorehami new`."""

from typing import Annotated

import typer

from dorehami import editions
from dorehami.cli.arguments import Force, NewEditionFile
from dorehami.cli.outputs import check_output
from dorehami.editions.starter import starter


def new(
    file: NewEditionFile,
    game: Annotated[str, typer.Option(help="monopoly or championspoly.")] = "monopoly",
    squares: Annotated[int, typer.Option(help="The board's size, 20 to 60.")] = 40,
    force: Force = False,
) -> None:
    """Write a playable edition to start your own from."""
    check_output(file)
    editions.save(starter(game, squares), file, replace=force)
    typer.echo(f"Wrote {file}. Edit it, then run: dorehami check {file}")
