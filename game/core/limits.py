"""How much a file may hold. Each limit is far above any real game, and low enough for a quick refusal."""

MOST_BYTES = 2 * 1024 * 1024
MOST_DEPTH = 20
MOST_ALIASES = 1_000
MOST_DIRECTIVES = 100  # lines such as %YAML, which the parser compares each with each
MOST_VALUES = 100_000  # with every alias written out
MOST_LETTERS = 1_000  # in one value
MOST_MOVES = 20_000
