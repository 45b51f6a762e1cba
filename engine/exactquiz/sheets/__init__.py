"""Quizzes, sheets, answer files and keys."""
