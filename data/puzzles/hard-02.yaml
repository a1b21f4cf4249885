format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: jourdonnais, life: 3, hand: [panic-JH, volcanic-10C, duel-JS, indians-KD, cat-balou-KH, bang-9D, bang-8C, bang-4D]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: renegade, character: paul-regret, life: 2, hand: [bang-6C]}
  - {role: deputy, character: slab-the-killer, life: 0}
  - {role: outlaw, character: rose-doolan, life: 3, table: [mustang-9H]}
turn: 1
phase: play
puzzle: {solution: [play cat-balou-KH at 6 take mustang-9H, play bang-4D at 6, play duel-JS at 4, answer bang-8C, play indians-KD, play volcanic-10C, play bang-9D at 6], idea: drain}
