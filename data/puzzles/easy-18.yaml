format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: black-jack, life: 4, hand: [panic-QH, schofield-KS, duel-8C, bang-KH, bang-QH, missed-QC, bang-4D, duel-JS], table: [barrel-KS, remington-KC]}
  - {role: renegade, character: rose-doolan, life: 1, hand: [missed-10C, bang-3D, bang-4C], table: [scope-AS]}
  - {role: outlaw, character: suzy-lafayette, life: 1, hand: [missed-4S], table: [barrel-QS]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: deputy, character: paul-regret, life: 1, hand: [missed-JC], table: [winchester-8S]}
  - {role: outlaw, character: willy-the-kid, life: 1, hand: [missed-7S]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 2, answer bang-4D, answer bang-KH, play duel-JS at 3, play panic-QH at 6 take hand, play bang-QH at 6], idea: duel-ammo}
