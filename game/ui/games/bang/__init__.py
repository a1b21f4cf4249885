"""The table of The Lone Gunslinger."""
