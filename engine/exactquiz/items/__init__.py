"""Item files, the bank that holds them, and drawing a variant."""
