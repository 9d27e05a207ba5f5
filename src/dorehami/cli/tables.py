from datetime import datetime

from dorehami.cli.serve import Database


def tables(db: Database = None) -> None:
    """List the stored tables: id, phase and last change, the latest first."""
    from dorehami.server.storage import archive

    for table, phase, saved in archive.summaries(db):
        print(f"{table}  {phase:<7}  {datetime.fromtimestamp(saved or 0):%Y-%m-%d %H:%M}")
