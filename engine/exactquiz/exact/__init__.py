"""Rationals, irrationals and undefined; rounding; seeded draws."""
