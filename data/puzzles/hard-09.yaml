format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 4, hand: [volcanic-10S, duel-JS, indians-KD, panic-AH, bang-4D, bang-7D], table: [winchester-8S]}
  - {role: outlaw, character: jourdonnais, life: 2, hand: [panic-QH]}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [missed-6S], table: [barrel-KS]}
  - {role: deputy, character: rose-doolan, life: 1}
  - {role: renegade, character: paul-regret, life: 1, table: [barrel-QS, volcanic-10C]}
  - {role: outlaw, character: willy-the-kid, life: 3, hand: [missed-JC]}
turn: 1
phase: play
puzzle: {solution: [play duel-JS at 2, play panic-AH at 6 take hand, play bang-4D at 6, play volcanic-10S, play bang-7D at 6, play indians-KD], idea: sidestep}
