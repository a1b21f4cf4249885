format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 1, hand: [jail-10S, bang-3D, bang-6C, panic-AH, indians-AD, missed-KC, bang-7C, missed-5S, volcanic-10C]}
  - {role: renegade, character: willy-the-kid, life: 3, hand: [bang-9D, bang-5D]}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [bang-AS]}
  - {role: deputy, character: bart-cassidy, life: 4, hand: [bang-6D]}
  - {role: outlaw, character: black-jack, life: 2, hand: [duel-QD]}
  - {role: outlaw, character: rose-doolan, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-3D at 2, play volcanic-10C, play bang-6C at 2, play bang-7C at 2, play panic-AH at 3 take hand, play bang-AS at 5, play indians-AD, answer bang-6D], idea: closing-in}
