format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 4, hand: [volcanic-10C, bang-9D, indians-AD, bang-4D, duel-JS, missed-KC], table: [barrel-KS]}
  - {role: deputy, character: black-jack, life: 0}
  - {role: outlaw, character: lucky-duke, life: 2, table: [mustang-8H]}
  - {role: renegade, character: willy-the-kid, life: 1, hand: [bang-8C]}
  - {role: outlaw, character: jourdonnais, life: 1}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [bang-8D]}
turn: 1
phase: play
puzzle: {solution: [play bang-4D at 6, play duel-JS at 3, play volcanic-10C, play bang-9D at 6, play indians-AD, play bang-8D at 4], idea: inherit}
