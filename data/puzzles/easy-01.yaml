format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: jourdonnais, life: 5, hand: [duel-8C, duel-QD, volcanic-10S, schofield-KS, bang-2D, missed-5S, missed-AC, schofield-QC]}
  - {role: outlaw, character: vulture-sam, life: 1}
  - {role: renegade, character: slab-the-killer, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: outlaw, character: paul-regret, life: 2, hand: [missed-10C]}
  - {role: deputy, character: lucky-duke, life: 3, hand: [panic-AH, bang-QH]}
turn: 1
phase: play
puzzle: {solution: [play bang-2D at 2, play duel-8C at 5, play duel-QD at 5], idea: scavenger}
