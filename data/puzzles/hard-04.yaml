format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 1, hand: [missed-6S, volcanic-10S, panic-AH, indians-KD, cat-balou-KH, bang-4C, bang-9D]}
  - {role: outlaw, character: vulture-sam, life: 1}
  - {role: deputy, character: slab-the-killer, life: 0}
  - {role: renegade, character: paul-regret, life: 3, hand: [bang-JD]}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [scope-AS]}
  - {role: outlaw, character: lucky-duke, life: 0}
turn: 1
phase: play
puzzle: {solution: [play cat-balou-KH at 4 take hand, play panic-AH at 5 take hand, play indians-KD, play scope-AS, play bang-4C at 4, play bang-9D at 4], idea: closing-in}
