"""The screen of the deal of the day."""
