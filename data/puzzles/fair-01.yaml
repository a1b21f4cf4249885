format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 5, hand: [bang-10D], table: [mustang-8H]}
  - {role: renegade, character: suzy-lafayette, life: 0}
  - {role: deputy, character: vulture-sam, life: 3, hand: [schofield-KS, gatling-10H, panic-AH, volcanic-10S], table: [carabine-AC]}
  - {role: outlaw, character: lucky-duke, life: 2, hand: [bang-5C]}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: outlaw, character: black-jack, life: 2, hand: [bang-7C]}
turn: 3
phase: play
puzzle: {solution: [play gatling-10H, play panic-AH at 4 take hand, play bang-5C at 6, play volcanic-10S, play bang-7C at 4], idea: gun-swap}
