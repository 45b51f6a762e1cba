"""Handed-in files: where they are, whose they are, and which one counts."""
