"""Class mode: each student hands in through a link of their own, and the keys stay on the server."""
