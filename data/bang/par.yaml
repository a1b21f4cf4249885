# `hard` on each rung of data/ladder.yaml, in its order. Written by tools/bench/bang.py.
- {key: beginner, wins: 176, games: 200}
- {key: level-0, wins: 827, games: 1000}
- {key: level-1, wins: 146, games: 200}
- {key: level-2, wins: 648, games: 1000}
- {key: level-3, wins: 113, games: 200}
- {key: level-4, wins: 393, games: 1000}
- {key: night, wins: 72, games: 200}
- {key: wanted, wins: 74, games: 200}
- {key: ultimate, wins: 259, games: 1000}
