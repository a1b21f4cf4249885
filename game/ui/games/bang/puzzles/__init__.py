"""The wall of puzzles, and the table at which one is played. See docs/puzzles.md."""
