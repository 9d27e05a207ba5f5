"""The database as it is today. A change here needs a migration, and a test checks that it has one."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("phase", sa.Text, nullable=False),
    sa.Column("code", sa.Text),
    sa.Column("saved", sa.Double, nullable=False),
    sa.Column("room", sa.Text, nullable=False),
    sa.Index("tables_by_code", "code", unique=True),
    sa.Index("tables_by_age", "phase", "saved"),
)


def _numbered(name: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("entry", sa.Text, nullable=False),
    )


# Entry 0 is the game's record before its first move; each later one is an action.
log = _numbered("log")
chat = _numbered("chat")
