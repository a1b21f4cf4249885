format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [duel-QD, indians-KD, panic-AH, volcanic-10C, bang-2D], table: [mustang-8H]}
  - {role: renegade, character: rose-doolan, life: 2, hand: [missed-6S, bang-4C, missed-4S], table: [scope-AS]}
  - {role: outlaw, character: black-jack, life: 1, hand: [carabine-AC], table: [schofield-QC]}
  - {role: deputy, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [bang-9D]}
turn: 1
phase: play
puzzle: {solution: [play bang-2D at 6, play panic-AH at 6 take hand, play duel-QD at 2, answer bang-9D, play indians-KD], idea: drain}
