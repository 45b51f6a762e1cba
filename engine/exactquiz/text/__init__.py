"""Fills templates: Markdown with maths, and tables and figures as data."""
