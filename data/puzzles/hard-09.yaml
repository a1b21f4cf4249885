format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: suzy-lafayette, life: 2, hand: [cat-balou-KH, cat-balou-9D, bang-3C], table: [scope-AS, remington-KC]}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [duel-8C]}
  - {role: outlaw, character: vulture-sam, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [bang-4C]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [bang-KD, bang-6D]}
  - {role: deputy, character: jourdonnais, life: 1, hand: [bang-QH, indians-AD, panic-8D, volcanic-10C, missed-AC, missed-2S, indians-KD], table: [mustang-8H]}
turn: 6
phase: play
puzzle: {solution: [play bang-QH at 5, play indians-AD, answer bang-3C, play panic-8D at 5 take hand, play indians-KD, play volcanic-10C, play bang-KD at 4], idea: closing-in}
