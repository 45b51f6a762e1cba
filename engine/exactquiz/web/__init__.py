"""`quiz serve`: pages rendered on the server."""
