format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 1, hand: [bang-KH, bang-AH, bang-KD, gatling-10H, cat-balou-JD, panic-8D]}
  - {role: outlaw, character: paul-regret, life: 1, hand: [missed-8S], table: [volcanic-10S]}
  - {role: outlaw, character: black-jack, life: 1, hand: [bang-7D, panic-JH, schofield-QC], table: [schofield-JC]}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [missed-KC], table: [winchester-8S, mustang-8H]}
  - {role: deputy, character: suzy-lafayette, life: 3, hand: [missed-JC, duel-JS]}
  - {role: outlaw, character: lucky-duke, life: 2, hand: [bang-9C]}
turn: 1
phase: play
puzzle: {solution: [play bang-AH at 6, play cat-balou-JD at 2 take hand, play gatling-10H, answer missed-JC, play panic-8D at 5 take hand, play duel-JS at 4], idea: sure-pick}
