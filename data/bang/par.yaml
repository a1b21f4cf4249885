# `hard` on each rung of data/ladder.yaml, in its order. Written by tools/bench/bang.py.
- {key: beginner, wins: 363, games: 400}
- {key: level-0, wins: 1659, games: 2000}
- {key: level-1, wins: 304, games: 400}
- {key: level-2, wins: 1321, games: 2000}
- {key: level-3, wins: 214, games: 400}
- {key: level-4, wins: 763, games: 2000}
- {key: night, wins: 140, games: 400}
- {key: wanted, wins: 136, games: 400}
- {key: ultimate, wins: 577, games: 2000}
