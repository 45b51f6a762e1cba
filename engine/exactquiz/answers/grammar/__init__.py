"""What students type, read in full or not at all."""
