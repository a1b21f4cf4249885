format: 1
game: showdown
seed: 5
players:
  - {name: Žofie}
  - {bot: normal}
record: {started: "2026-12-25T02:47:23", finished: "2026-12-25T02:47:23"}
moves:
  - stack hit
  - stack battery
  - stack battery
  - bid 1
  - fold
  - stack beartrap
  - stack beartrap
  - bid 1
  - bid 2
  - fold
  - flip river
  - stack beartrap
  - stack battery
  - bid 1
  - bid 2
  - fold
  - flip river
  - stack blank
  - stack battery
  - bid 1
  - bid 2
  - fold
  - flip river
  - stack beartrap
  - stack beartrap
  - bid 1
  - bid 2
  - fold
  - flip river
