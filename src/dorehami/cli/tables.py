from contextlib import closing
from datetime import datetime

from dorehami.cli.databases import Database


def tables(db: Database = None) -> None:
    """List the stored tables: id, phase and last change, the latest first."""
    from dorehami.server.storage.opening import open_database

    with closing(open_database(db, must_exist=True)) as database:
        summaries = database.summaries()
    for table, phase, saved in summaries:
        when = "damaged date" if saved is None else f"{datetime.fromtimestamp(saved):%Y-%m-%d %H:%M}"
        print(f"{table}  {phase!s:<7}  {when}")
