format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [duel-8C, panic-AH, indians-AD, indians-KD, duel-JS, bang-9C, missed-AC, bang-8D, schofield-QC], table: [barrel-QS]}
  - {role: deputy, character: vulture-sam, life: 0}
  - {role: renegade, character: black-jack, life: 4, hand: [beer-JH], table: [scope-AS, volcanic-10S, mustang-8H]}
  - {role: outlaw, character: lucky-duke, life: 3, hand: [bang-7C, missed-5S], table: [carabine-AC, barrel-KS]}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: outlaw, character: jourdonnais, life: 0}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 3, play duel-JS at 4, answer bang-8D, play indians-AD, play indians-KD, play schofield-QC, play bang-9C at 3], idea: last-two}
