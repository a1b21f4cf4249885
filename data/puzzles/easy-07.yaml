format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 1, hand: [volcanic-10C, schofield-JC, indians-KD, panic-AH, panic-JH, beer-9H, bang-2C]}
  - {role: outlaw, character: vulture-sam, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: deputy, character: jourdonnais, life: 1, hand: [cat-balou-10D, mustang-8H]}
  - {role: renegade, character: black-jack, life: 0}
  - {role: outlaw, character: slab-the-killer, life: 3, hand: [bang-3D]}
turn: 1
phase: play
puzzle: {solution: [play bang-2C at 6, play panic-AH at 6 take hand, play bang-3D at 6, play indians-KD], idea: stolen-attack}
