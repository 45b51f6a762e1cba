"""The Gradescope autograder: its zip, and what runs inside it."""
