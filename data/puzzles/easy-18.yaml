format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: jourdonnais, life: 1, hand: [duel-QD, gatling-10H, panic-JH, dynamite-2H, missed-JC, bang-5D, bang-5C]}
  - {role: deputy, character: rose-doolan, life: 1, hand: [panic-8D, duel-8C]}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 3, hand: [missed-8S, bang-7D], table: [scope-AS]}
  - {role: renegade, character: black-jack, life: 0}
  - {role: outlaw, character: slab-the-killer, life: 0}
turn: 1
phase: play
puzzle: {solution: [play duel-QD at 4, answer bang-5C, play panic-JH at 4 take hand, play bang-5D at 4, play gatling-10H], idea: sure-pick}
