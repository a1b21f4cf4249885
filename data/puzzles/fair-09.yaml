format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 5, hand: [panic-QH, dynamite-2H, gatling-10H, duel-JS, volcanic-10C, bang-7D], table: [barrel-QS]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: deputy, character: vulture-sam, life: 1, hand: [bang-7C, mustang-8H]}
  - {role: renegade, character: slab-the-killer, life: 0}
  - {role: outlaw, character: suzy-lafayette, life: 1, hand: [missed-QC]}
  - {role: outlaw, character: lucky-duke, life: 3, hand: [bang-QD]}
turn: 1
phase: play
puzzle: {solution: [play bang-7D at 6, play duel-JS at 5, play gatling-10H, answer missed-QC, play panic-QH at 6 take hand, play bang-QD at 6], idea: stolen-attack}
