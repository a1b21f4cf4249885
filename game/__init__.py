"""Sixgun Saloon. Everything in this package is internal: the public surface is the `sixgun` command and its files."""

__version__ = "1.2.3"
