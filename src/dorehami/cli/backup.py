from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.databases import Database
from dorehami.cli.outputs import check_not_side_file


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")], db: Database = None) -> None:
    """Copy the SQLite database to a file, safely while games are played."""
    from dorehami.server.storage import backups

    check_not_side_file(file)
    backups.back_up(db, file)
    print(f"Every game is in {file}. To restore it, serve it with --db.")
