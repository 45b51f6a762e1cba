"""The authors' language: a whitelisted subset of Python, on exact values."""
