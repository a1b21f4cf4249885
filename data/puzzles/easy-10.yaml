format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: jourdonnais, life: 1, hand: [panic-8D, indians-KD]}
  - {role: outlaw, character: black-jack, life: 1, hand: [missed-3S]}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [duel-8C, duel-JS, panic-JH, remington-KC, beer-9H]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: outlaw, character: paul-regret, life: 1, hand: [missed-QC]}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [bang-5D]}
turn: 3
phase: play
event: sniper
puzzle: {solution: [play duel-8C at 2, play duel-JS at 5, play panic-JH at 6 take hand, play bang-5D at 6], idea: closing-in}
