format: 1
game: bang
seed: 20261225
options: {level: 1}
record: {started: "2026-12-25T02:47:23", daily: "2026-12-25"}
moves:
  - play jail-JS at 3
  - play duel-QD at 2
  - end
  - answer missed-8S
  - pass
  - answer missed-5S
