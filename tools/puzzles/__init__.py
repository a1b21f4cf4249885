"""Mining the puzzles from played games, and proving them. See docs/puzzles.md."""
