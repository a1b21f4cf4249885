format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 4, hand: [duel-QD, panic-AH, bang-QD, indians-KD, panic-QH, winchester-8S, bang-6C]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: outlaw, character: vulture-sam, life: 4, hand: [bang-4D]}
  - {role: outlaw, character: lucky-duke, life: 2, hand: [missed-6S, beer-6H], table: [volcanic-10C, barrel-KS]}
  - {role: deputy, character: jourdonnais, life: 0}
  - {role: renegade, character: suzy-lafayette, life: 0}
turn: 1
phase: play
event: hangover
puzzle: {solution: [play bang-6C at 3, play duel-QD at 4, play panic-AH at 3 take hand, play panic-QH at 4 take volcanic-10C, play volcanic-10C, play bang-4D at 3, play bang-QD at 3, play indians-KD], idea: last-two}
