"""A variant and typed text in, a result out."""
