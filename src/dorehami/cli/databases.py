"""Arguments that name a database, or a table in one."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.outputs import check_not_side_file


def checked_database(given: str | None) -> str | None:
    from dorehami.server.storage.opening import locate

    if isinstance(place := locate(given), Path):
        check_not_side_file(place)
    return given


Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="DOREHAMI_DB",
        metavar="PATH_OR_URL",
        help="A SQLite file, or a postgresql:// URL.",
        show_default="a file in your data folder",
        callback=checked_database,
    ),
]
TableName = Annotated[str, typer.Argument(help="The table's id, link or code.")]
