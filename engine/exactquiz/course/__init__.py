"""A class: its roster, assignments, submissions, gradebook and report."""
