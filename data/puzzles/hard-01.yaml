format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 1, hand: [beer-9H]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: outlaw, character: lucky-duke, life: 4, hand: [duel-JS]}
  - {role: deputy, character: paul-regret, life: 3, hand: [panic-JH, volcanic-10C, indians-AD, bang-9C, bang-5C, beer-7H], table: [carabine-AC]}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [missed-AC, gatling-10H], table: [barrel-QS]}
  - {role: outlaw, character: jourdonnais, life: 0}
turn: 4
phase: play
puzzle: {solution: [play bang-5C at 3, play indians-AD, play panic-JH at 3 take hand, play duel-JS at 3, play volcanic-10C, play bang-9C at 3], idea: stolen-attack}
