format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: paul-regret, life: 1, hand: [schofield-QC, volcanic-10C, indians-AD, gatling-10H, panic-QH]}
  - {role: renegade, character: suzy-lafayette, life: 1, hand: [bang-AD, bang-2D, schofield-JC], table: [scope-AS, mustang-8H]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [bang-QD, missed-KC]}
  - {role: outlaw, character: lucky-duke, life: 2, hand: [volcanic-10S, beer-10H]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: deputy, character: bart-cassidy, life: 0}
turn: 1
phase: play
puzzle: {solution: [play gatling-10H, play panic-QH at 3 take hand, play bang-QD at 3, play indians-AD], idea: last-two}
