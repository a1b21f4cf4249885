format: 3
game: cash
seed: 6
options: {gangsters: 4}
players:
  - {name: Žofie, portrait: owl}
  - {bot: easy}
  - {name: Пётр, portrait: fox}
  - {bot: easy}
changes:
  - {seat: 2, after: 11, was: {name: "no"}}
record: {started: "2026-12-25T15:44:46+00:00", id: a9308f42e605ae15, revision: 1}
promised: {1: [load bang]}
moves:
  - load triple
  - load bang
  - load click
  - load click
  - aim 2
  - aim 1
  - aim 1
  - aim 3
  - withdraw
  - withdraw
  - withdraw
