format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: black-jack, life: 1, hand: [panic-AH, volcanic-10C, panic-JH, bang-8D, duel-JS]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: renegade, character: lucky-duke, life: 0}
  - {role: deputy, character: vulture-sam, life: 2, hand: [indians-KD], table: [volcanic-10S]}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [bang-3C]}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [missed-QC, missed-JC, missed-3S]}
turn: 1
phase: play
puzzle: {solution: [play duel-JS at 6, play panic-AH at 4 take hand, play indians-KD, play bang-8D at 5], idea: borrow}
