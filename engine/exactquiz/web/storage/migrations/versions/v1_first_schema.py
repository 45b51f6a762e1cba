"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "assignments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("assignment", sa.Text, sa.ForeignKey("assignments.id"), primary_key=True),
        sa.Column("student", sa.Text, primary_key=True),
        sa.Column("sheet", sa.Text, nullable=False),
        sa.Column("salt", sa.Text),
        sa.Column("token_hash", sa.Text, unique=True),
        sa.Column("extension", sa.Text),
        sa.Column("saw_solutions", sa.Double),
    )
    op.create_table(
        "submissions",
        sa.Column("assignment", sa.Text, primary_key=True),
        sa.Column("student", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("arrived", sa.Double, nullable=False),
        sa.Column("file_name", sa.Text, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(["assignment", "student"], ["seats.assignment", "seats.student"]),
    )
