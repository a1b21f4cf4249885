"""Trains Showdown's `hard`, and the best reply that measures it."""
