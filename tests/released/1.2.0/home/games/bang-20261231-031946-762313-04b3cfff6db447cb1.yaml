format: 4
game: bang
seed: 335268343699
options: {night: true}
seats:
  - {role: sheriff, character: bart-cassidy, life: 5, hand: [schofield-KS, bang-AH, beer-JH, cat-balou-JD, panic-8D]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: outlaw, character: slab-the-killer, life: 4}
  - {role: deputy, character: black-jack, life: 4, hand: [bang-QD, bang-JD, barrel-KS, beer-7H]}
  - {role: outlaw, character: vulture-sam, life: 0}
  - {role: renegade, character: jourdonnais, life: 4}
ride: {number: 20, grade: 1, fight: 1, id: "04b3cfff6db447cb", choices: [sheriff bart-cassidy, deputy black-jack, poster night-owls]}
record: {started: "2026-12-30T20:00:00+00:00", finished: "2026-12-30T20:00:00+00:00", id: "04b3cfff6db447cb1", revision: 36, result: {winners: [1, 4], won: true, rounds: 4, moves: 31, fingerprint: "86ca465f"}}
moves:
  - play schofield-KS
  - play bang-8D at 3
  - end
  - play barrel-KS
  - play bang-JD at 3
  - end
  - play mustang-8H
  - play cat-balou-JD at 4 take jail-4H
  - play panic-8D at 6 take hand
  - play bang-AH at 3
  - end
  - answer missed-3S
  - answer missed-5S
  - answer bang-QD
  - play bang-9C at 3
  - end
  - play barrel-QS
  - play beer-JH
  - play jail-JS at 3
  - end
  - play general-store-9C
  - take missed-KC
  - take jail-10S
  - end
  - play cat-balou-9D at 3 take hand
  - play cat-balou-KH at 3 take hand
  - play jail-10S at 3
  - end
  - play bang-9D at 3
  - play volcanic-10C
  - play bang-AS at 3
