"""Alembic's scripts. `database.open_database` applies them."""
