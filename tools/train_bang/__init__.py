"""Training the bots of The Lone Gunslinger for games with expansions, on the real rules."""
