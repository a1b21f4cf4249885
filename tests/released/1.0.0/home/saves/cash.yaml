format: 1
game: cash
seed: 7
options: {gangsters: 4, powers: true, cop: true}
players:
  - {name: Ada}
  - {name: Пётр}
  - {name: "no"}
  - {bot: easy}
record: {started: "2026-12-25T02:47:23"}
promised: {3: [load bang]}
heard: 1
moves:
  - load click
  - load click
  - load click
  - load click
  - aim 3
  - aim 3
  - aim 2
  - aim 2
  - withdraw
  - withdraw
  - pass
  - pass
