format: 2
game: showdown
seed: 5
players:
  - {name: Žofie}
  - {name: Ada}
record: {started: "2026-12-25T11:37:15+00:00", finished: "2026-12-25T11:37:15+00:00", id: "8ffec719724e0078", revision: 1, result: {winners: [2], rounds: 7, moves: 31, fingerprint: a6061381}}
moves:
  - stack hit
  - stack hit
  - bid 1
  - fold
  - stack hit
  - stack beartrap
  - bid 3
  - stack beartrap
  - stack beartrap
  - stack battery
  - bid 2
  - bid 4
  - fold
  - flip opponent
  - stack battery
  - stack hit
  - bid 5
  - flip opponent
  - stack hit
  - stack battery
  - bid 6
  - stack battery
  - stack hit
  - stack blank
  - bid 2
  - bid 5
  - fold
  - flip river
  - stack hit
  - stack battery
  - bid 8
