format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: jourdonnais, life: 5, hand: [panic-AH, duel-8C, jail-10S, volcanic-10C, bang-9C, dynamite-2H, duel-QD]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [missed-3S]}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: deputy, character: paul-regret, life: 3, hand: [bang-KD]}
  - {role: renegade, character: lucky-duke, life: 0}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [missed-5S, mustang-9H]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 2, play duel-QD at 6, play panic-AH at 2 take hand, play bang-9C at 2], idea: scavenger}
