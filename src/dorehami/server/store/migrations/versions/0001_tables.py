"""Tables, their logs and their chat."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("saved", sa.Double, nullable=False),
        sa.Column("room", sa.Text, nullable=False),
    )
    op.create_index("tables_by_code", "tables", ["code"], unique=True)
    op.create_index("tables_by_age", "tables", ["phase", "saved"])
    for name in ("log", "chat"):
        op.create_table(
            name,
            sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
            sa.Column("seq", sa.Integer, primary_key=True),
            sa.Column("entry", sa.Text, nullable=False),
        )
