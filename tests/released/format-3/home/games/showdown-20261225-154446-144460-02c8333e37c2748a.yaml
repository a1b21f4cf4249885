format: 3
game: showdown
seed: 2
turn: 2
players:
  - {name: Žofie, portrait: owl}
  - {name: Пётр, portrait: fox}
series: {first_to: 2, starter: 2}
record: {started: "2026-12-25T15:44:46+00:00", finished: "2026-12-25T15:44:46+00:00", id: "02c8333e37c2748a", revision: 1, result: {winners: [2], rounds: 5, moves: 30, fingerprint: e6db11cb}}
moves:
  - stack battery
  - stack battery
  - bid 1
  - fold
  - stack battery
  - stack blank
  - bid 3
  - flip opponent
  - stack hit
  - stack battery
  - stack battery
  - stack beartrap
  - bid 2
  - bid 6
  - flip river
  - flip river
  - stack beartrap
  - stack hit
  - bid 3
  - bid 4
  - bid 5
  - flip river
  - stack beartrap
  - stack battery
  - stack battery
  - bid 4
  - bid 6
  - bid 7
  - flip opponent
  - flip opponent
