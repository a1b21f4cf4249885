"""Pictures of the game for judging its art: `python -m tools.gallery` writes them to gallery/."""
