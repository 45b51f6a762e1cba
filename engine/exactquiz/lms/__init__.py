"""Pools of variants for learning management systems."""
