format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: black-jack, life: 5, hand: [panic-8D, beer-6H, missed-JC, volcanic-10S, cat-balou-JD, bang-5C, bang-3D, schofield-QC], table: [barrel-KS]}
  - {role: outlaw, character: paul-regret, life: 1, hand: [schofield-KS]}
  - {role: renegade, character: lucky-duke, life: 1, hand: [bang-9C]}
  - {role: deputy, character: willy-the-kid, life: 4, hand: [duel-JS]}
  - {role: outlaw, character: rose-doolan, life: 0}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [volcanic-10C, missed-3S]}
turn: 1
phase: play
puzzle: {solution: [play schofield-QC, play bang-3D at 2, play volcanic-10S, play bang-5C at 3, play panic-8D at 4 take hand, play duel-JS at 6], idea: gun-swap}
