"""Raincheck: Showdown."""
