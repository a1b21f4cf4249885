format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 5, hand: [duel-8C, panic-JH, missed-6S, gatling-10H, missed-QC, beer-JH, beer-7H], table: [mustang-8H]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [saloon-5H]}
  - {role: renegade, character: rose-doolan, life: 1, hand: [bang-QD, beer-8H]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [missed-4S]}
  - {role: deputy, character: lucky-duke, life: 4, hand: [bang-8D, bang-6C]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 5, play gatling-10H, play panic-JH at 3 take hand, play bang-QD at 3], idea: sure-pick}
