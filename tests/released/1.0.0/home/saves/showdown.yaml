format: 1
game: showdown
seed: 9
players:
  - {}
  - {bot: hard}
record: {started: "2026-12-25T02:47:23"}
moves:
  - stack hit
  - stack hit
  - bid 1
  - fold
  - stack hit
  - stack beartrap
  - bid 3
