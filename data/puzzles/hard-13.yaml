format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 2, hand: [volcanic-10S, volcanic-10C, panic-AH, indians-KD, cat-balou-JD, missed-4S, missed-8S], table: [schofield-JC, mustang-8H]}
  - {role: outlaw, character: rose-doolan, life: 2, hand: [bang-7C]}
  - {role: deputy, character: suzy-lafayette, life: 0}
  - {role: renegade, character: jourdonnais, life: 1, hand: [missed-6S, beer-6H], table: [carabine-AC, barrel-KS]}
  - {role: outlaw, character: paul-regret, life: 1, hand: [bang-QH], table: [mustang-9H]}
  - {role: outlaw, character: bart-cassidy, life: 0}
turn: 1
phase: play
puzzle: {solution: [play cat-balou-JD at 5 take mustang-9H, play panic-AH at 2 take hand, play bang-7C at 5, play volcanic-10C, play bang-QH at 2, play indians-KD], idea: last-two}
