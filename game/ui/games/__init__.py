"""A folder for each game, behind one declaration."""
