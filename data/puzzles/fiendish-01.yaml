format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: paul-regret, life: 4, hand: [panic-JH, panic-QH], table: [schofield-JC]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: deputy, character: bart-cassidy, life: 1, hand: [indians-KD, panic-8D, panic-AH, bang-QH, bang-KD, cat-balou-10D]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: outlaw, character: slab-the-killer, life: 1, hand: [missed-QC, saloon-5H], table: [volcanic-10S]}
  - {role: renegade, character: lucky-duke, life: 2, hand: [missed-KC, bang-6D], table: [mustang-8H]}
turn: 3
phase: play
puzzle: {solution: [play cat-balou-10D at 6 take mustang-8H, play panic-8D at 5 take volcanic-10S, play indians-KD, play panic-AH at 6 take hand, play bang-KD at 6, play volcanic-10S, play bang-QH at 6], idea: sure-pick}
