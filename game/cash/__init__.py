"""Ca$h 'n Gun$."""
