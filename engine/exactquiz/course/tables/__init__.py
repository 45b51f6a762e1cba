"""Rosters and gradebooks, as Excel and the LMSs save them."""
