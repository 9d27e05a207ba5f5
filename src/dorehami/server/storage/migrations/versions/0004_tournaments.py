"""Tournaments, and the marks by which the end of a game is heard of."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("followed", sa.Boolean))
    op.add_column("tables", sa.Column("unheard", sa.Text))
    unheard = sa.text("unheard IS NOT NULL")
    op.create_index("tables_unheard", "tables", ["unheard"], sqlite_where=unheard, postgresql_where=unheard)
    op.add_column("tables", sa.Column("tournament", sa.Text))
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("saved", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("edition", sa.Text, nullable=False),
    )
    op.create_index("tournaments_by_code", "tournaments", ["code"], unique=True)
    op.create_index("tournaments_by_phase", "tournaments", ["phase"])
