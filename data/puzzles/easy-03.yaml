format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 5, hand: [duel-8C, remington-KC, panic-JH, missed-5S, bang-9D, volcanic-10C]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [bang-9C, mustang-8H]}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: outlaw, character: rose-doolan, life: 2, hand: [indians-AD, missed-6S]}
  - {role: deputy, character: jourdonnais, life: 4, hand: [gatling-10H]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 5, play panic-JH at 6 take hand, play gatling-10H, play bang-9C at 5], idea: inherit}
