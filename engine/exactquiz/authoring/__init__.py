"""Tools for people who write items."""
