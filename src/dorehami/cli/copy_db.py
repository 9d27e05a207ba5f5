from typing import Annotated

import typer


def copy_db(
    source: Annotated[str, typer.Argument(help="A SQLite file, or a postgresql:// URL.")],
    target: Annotated[str, typer.Argument(help="Another, with no games in it.")],
) -> None:
    """Copy a whole database into another, as from SQLite to PostgreSQL."""
    from dorehami.server.storage import archive

    print(f"Tables copied: {archive.copy(source, target):,}")
