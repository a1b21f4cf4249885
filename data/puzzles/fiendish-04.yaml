format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 1, hand: [missed-2S, missed-AC, bang-7C]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [missed-8S]}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [cat-balou-9D, beer-10H, beer-7H, bang-8C, panic-JH, bang-QH, bang-3D, indians-KD]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: outlaw, character: rose-doolan, life: 3, hand: [duel-JS]}
  - {role: renegade, character: vulture-sam, life: 3}
turn: 3
phase: play
puzzle: {solution: [play bang-3D at 5, play bang-8C at 5, play cat-balou-9D at 2 take hand, play indians-KD, answer bang-7C, play bang-QH at 6, play panic-JH at 6 take hand, play duel-JS at 6], idea: closing-in}
