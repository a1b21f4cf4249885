format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: lucky-duke, life: 3, hand: [panic-8D, duel-QD, bang-KH, volcanic-10C], table: [mustang-9H]}
  - {role: deputy, character: jourdonnais, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 1, hand: [beer-9H], table: [schofield-QC, barrel-KS]}
  - {role: outlaw, character: slab-the-killer, life: 0}
  - {role: renegade, character: rose-doolan, life: 2, hand: [bang-4C], table: [schofield-JC]}
  - {role: outlaw, character: bart-cassidy, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-KH at 5, play panic-8D at 5 take hand, play volcanic-10C, play bang-4C at 5, play duel-QD at 3], idea: last-two}
