format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: lucky-duke, life: 5, hand: [bang-JD, bang-10D, schofield-KS, cat-balou-KH, bang-QD, duel-8C, panic-8D]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: deputy, character: vulture-sam, life: 4, hand: [missed-10C, missed-3S, duel-QD]}
  - {role: outlaw, character: black-jack, life: 3, hand: [barrel-KS]}
  - {role: renegade, character: slab-the-killer, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 1, hand: [volcanic-10C]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 4, play panic-8D at 6 take hand, play bang-10D at 6, play volcanic-10C, play bang-JD at 4, play bang-QD at 4], idea: closing-in}
