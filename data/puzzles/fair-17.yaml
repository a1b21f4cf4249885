format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: rose-doolan, life: 4, hand: [bang-JD, gatling-10H, cat-balou-10D, duel-8C, duel-QD, bang-2C]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 4, hand: [missed-10C, bang-QD]}
  - {role: renegade, character: paul-regret, life: 1, hand: [panic-QH, panic-JH], table: [mustang-8H]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: deputy, character: black-jack, life: 3, hand: [volcanic-10S, missed-QC], table: [scope-AS]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 3, answer bang-2C, play cat-balou-10D at 3 take hand, play bang-JD at 3, play duel-QD at 3, play gatling-10H, answer missed-QC], idea: sure-pick}
