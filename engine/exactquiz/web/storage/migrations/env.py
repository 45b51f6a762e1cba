"""Alembic runs this file. It migrates on the connection that it is given, within that one's transaction."""

from alembic import context

if hasattr(context, "config"):  # Absent where the file is merely imported.
    context.configure(connection=context.config.attributes["connection"], version_table="exactquiz_version")
    context.run_migrations()
