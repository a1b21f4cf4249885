format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: rose-doolan, life: 5, hand: [bang-3C, bang-3D, dynamite-2H, panic-8D, gatling-10H, bang-10D, duel-8C]}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: renegade, character: vulture-sam, life: 2, hand: [jail-JS]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: outlaw, character: paul-regret, life: 3, hand: [panic-QH]}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [volcanic-10C]}
turn: 1
phase: play
puzzle: {solution: [play bang-10D at 3, play duel-8C at 3, play panic-8D at 6 take hand, play volcanic-10C, play bang-3C at 5, play bang-3D at 5, play gatling-10H], idea: borrow}
