"""Trains the value network of The Lone Gunslinger by self-play."""
