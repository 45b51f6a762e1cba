"""What a class hands in, in SQLite or PostgreSQL."""
