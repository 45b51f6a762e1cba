"""Markdown, maths and figures as HTML and as terminal text."""
