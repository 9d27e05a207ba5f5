from typing import Annotated

import typer

from dorehami.cli.databases import Database, TableName


def seats(
    table: TableName,
    seat: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Only this seat, even a bot's. Seats count from 0.")
    ] = None,
    db: Database = None,
) -> None:
    """Give each person at a table a code that takes their lost seat back."""
    from dorehami.server.storage.seat_codes import CODE_HOURS, give_codes

    given = give_codes(db, table, seat)
    print(f"The game is at /t/{given.table} on your server.")
    print(f"Each player takes their seat there with its code, within {CODE_HOURS} hours:")
    print(*given.lines(), sep="\n")
    print("A code works once, and is void if the seat's owner is at the table or comes back first.")
