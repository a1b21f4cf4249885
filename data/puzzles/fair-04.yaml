format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 5, hand: [beer-JH, bang-9C, bang-AH, dynamite-2H, duel-QD, indians-KD, volcanic-10S]}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [beer-9H, mustang-9H]}
  - {role: outlaw, character: suzy-lafayette, life: 1, hand: [volcanic-10C]}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [bang-7C]}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [missed-3S]}
  - {role: outlaw, character: jourdonnais, life: 2}
turn: 1
phase: play
puzzle: {solution: [play bang-9C at 2, play volcanic-10S, play bang-AH at 6, play duel-QD at 4, play indians-KD], idea: lost-duel}
