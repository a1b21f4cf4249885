format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 1}
  - {role: renegade, character: slab-the-killer, life: 0}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: outlaw, character: jourdonnais, life: 2, hand: [bang-10D], table: [scope-AS, mustang-8H, barrel-KS]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [missed-7S, bang-AH], table: [mustang-9H, volcanic-10C]}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [cat-balou-10D, duel-8C, duel-QD, bang-AS, bang-7C, indians-AD]}
turn: 6
phase: play
puzzle: {solution: [play cat-balou-10D at 5 take mustang-9H, play bang-7C at 5, play bang-AS at 5, play indians-AD, answer bang-AH, play duel-8C at 4, play duel-QD at 4], idea: drain}
