"""The saloon, the records, the replays, the rule book and the settings, and the ways between them."""
