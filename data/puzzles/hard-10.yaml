format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: black-jack, life: 5, hand: [beer-8H, missed-4S]}
  - {role: deputy, character: lucky-duke, life: 1, hand: [panic-8D, cat-balou-KH, panic-JH, missed-7S, bang-AH, duel-QD]}
  - {role: renegade, character: paul-regret, life: 1, hand: [beer-JH]}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [bang-7C, bang-2C]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [indians-AD, bang-3C]}
turn: 2
phase: play
puzzle: {solution: [play cat-balou-KH at 3 take hand, play duel-QD at 3, play bang-AH at 4, play panic-8D at 6 take hand, play panic-JH at 6 take hand, play indians-AD], idea: closing-in}
