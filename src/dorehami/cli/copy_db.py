from typing import Annotated

import typer

from dorehami.cli.databases import checked_database


def copy_db(
    source: Annotated[
        str, typer.Argument(help="A SQLite file, or a postgresql:// URL.", callback=checked_database)
    ],
    target: Annotated[str, typer.Argument(help="Another, with no games in it.", callback=checked_database)],
) -> None:
    """Copy a whole database into another, as from SQLite to PostgreSQL."""
    from dorehami.server.storage import backups

    print(f"Tables copied: {backups.copy(source, target):,}")
