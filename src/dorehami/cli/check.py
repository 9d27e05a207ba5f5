"""`dorehami check`."""

from typing import Annotated

import typer

from dorehami import editions
from dorehami.editions.board import summary


def check(file: Annotated[str, typer.Argument(help="An edition's TOML, CSV or xlsx file.")]) -> None:
    """Check an edition file, and list every fault with its line or cell."""
    try:
        edition = editions.load(file)
    except editions.EditionError as error:
        for fault in error.faults:
            typer.echo(f"{error.source}: {fault}" if error.source else fault)
        raise typer.Exit(1) from None
    typer.echo("\n".join([*summary(edition), "No faults."]))
