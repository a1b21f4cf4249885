format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [indians-KD, duel-JS, jail-4H, bang-2C, volcanic-10C, bang-6C, bang-4D, bang-5D, bang-KH], table: [barrel-KS]}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [volcanic-10S], table: [scope-AS]}
  - {role: outlaw, character: paul-regret, life: 2, hand: [bang-KD, duel-QD], table: [schofield-QC]}
  - {role: deputy, character: rose-doolan, life: 1, hand: [panic-QH, panic-JH], table: [mustang-8H]}
  - {role: renegade, character: black-jack, life: 2, hand: [bang-QD, missed-2S], table: [remington-KC]}
  - {role: outlaw, character: slab-the-killer, life: 1, hand: [bang-AH, bang-8D]}
turn: 1
phase: play
puzzle: {solution: [play bang-2C at 6, play duel-JS at 3, answer bang-4D, play volcanic-10C, play bang-5D at 5, play bang-6C at 5, play bang-KH at 5, play indians-KD], idea: closing-in}
