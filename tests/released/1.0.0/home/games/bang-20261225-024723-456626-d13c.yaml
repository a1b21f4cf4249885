format: 1
game: bang
seed: 8
options: {level: 0}
record: {started: "2026-12-25T02:47:23", finished: "2026-12-25T02:47:23", rung: 2, given_up: true}
moves:
  - play schofield-JC
  - play cat-balou-KH at 3 take hand
  - play mustang-9H
