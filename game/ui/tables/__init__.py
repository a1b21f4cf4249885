"""One board for each game, and the scenes that play, teach and replay on any of them."""
