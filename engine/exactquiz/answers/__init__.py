"""One module an answer type, on one grammar for what students type."""
