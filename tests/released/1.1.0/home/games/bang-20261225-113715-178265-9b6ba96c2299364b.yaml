format: 2
game: bang
seed: 8
options: {level: 0}
record: {started: "2026-12-25T11:37:15+00:00", finished: "2026-12-25T11:37:15+00:00", rung: 2, given_up: true, id: "9b6ba96c2299364b", revision: 1, result: {rounds: 1, moves: 3, fingerprint: f1f1be8e}}
moves:
  - play schofield-JC
  - play cat-balou-KH at 3 take hand
  - play mustang-9H
