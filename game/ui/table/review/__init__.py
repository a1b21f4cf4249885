"""The review of a game: what decided it, and its turning points on the table."""
