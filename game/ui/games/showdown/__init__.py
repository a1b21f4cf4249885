"""The table of Raincheck: Showdown."""
