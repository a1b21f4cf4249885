"""The table of Ca$h 'n Gun$."""
