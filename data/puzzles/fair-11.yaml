format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: black-jack, life: 3, hand: [cat-balou-10D], table: [scope-AS]}
  - {role: outlaw, character: paul-regret, life: 2, table: [volcanic-10S]}
  - {role: deputy, character: jourdonnais, life: 3, hand: [panic-QH, gatling-10H, missed-7S, panic-8D, panic-JH, volcanic-10C, cat-balou-9D]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: renegade, character: willy-the-kid, life: 0}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [bang-AS]}
turn: 3
phase: play
puzzle: {solution: [play panic-8D at 6 take hand, play gatling-10H, play panic-JH at 1 take scope-AS, play scope-AS, play bang-AS at 2], idea: borrow}
