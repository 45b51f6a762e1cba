"""The hands-on lab: train a small network, report on it, and make the run a sheet."""
