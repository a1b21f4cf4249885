"""The records of each character."""
