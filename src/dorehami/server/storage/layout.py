"""The database as it is today. A change here needs a migration, and a test checks that it has one."""

import sqlalchemy as sa

VERSION = "0004"
VERSION_TABLE = "dorehami_version"

metadata = sa.MetaData()
_UNHEARD = sa.text("unheard IS NOT NULL")

# Only an index to the log: a move does not touch it, so that storing one is a single insert.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("phase", sa.Text, nullable=False),
    sa.Column("code", sa.Text),
    # A followed table gets a new random mark in `unheard` with each change of phase. See `endings.py`.
    sa.Column("followed", sa.Boolean),
    sa.Column("unheard", sa.Text),
    sa.Column("tournament", sa.Text),
    sa.Index("tables_unheard", "unheard", sqlite_where=_UNHEARD, postgresql_where=_UNHEARD),
    sa.Index("tables_by_code", "code", unique=True),
    sa.Index("tables_by_phase", "phase"),
)

# The key settles races: of two writers of the same revision, one is refused.
log = sa.Table(
    "log",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("saved", sa.Double, nullable=False),
    sa.Column("change", sa.Text, nullable=False),
)

# By the hash of the game's last move.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("hash", sa.Text, primary_key=True),
    sa.Column("review", sa.Text, nullable=False),
)

# Uploaded editions, until they expire. A table that uses one keeps its own copy.
uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("saved", sa.Double, nullable=False),
    sa.Column("edition", sa.Text, nullable=False),
)

# `body` is a whole `Tournament`, results and all. Of two writers of the same `version`, one is refused.
tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("phase", sa.Text, nullable=False),
    sa.Column("code", sa.Text),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("saved", sa.Double, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("edition", sa.Text, nullable=False),
    sa.Index("tournaments_by_code", "code", unique=True),
    sa.Index("tournaments_by_phase", "phase"),
)

# Players and circles, as `dorehami.circles.layout` lays them out. Nothing here refers to a row of
# `tables`, so deleting a table takes no result away.
documents = sa.Table(
    "documents",
    metadata,
    sa.Column("folder", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("position", sa.Double, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Index("documents_in_order", "folder", "position"),
)
