format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [indians-AD, indians-KD]}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [bang-AH], table: [schofield-KS]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [bang-6C]}
  - {role: deputy, character: vulture-sam, life: 3, hand: [panic-AH, bang-QD, volcanic-10S, missed-5S, missed-4S, duel-JS]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: renegade, character: paul-regret, life: 1, hand: [panic-QH]}
turn: 4
phase: play
puzzle: {solution: [play bang-QD at 3, play duel-JS at 6, play panic-AH at 3 take hand, play volcanic-10S, play bang-6C at 3, play panic-QH at 2 take hand, play bang-AH at 2], idea: inherit}
