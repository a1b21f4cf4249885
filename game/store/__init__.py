"""Saves, settings and records on disk. The window talks to `home.Home`."""
