format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: suzy-lafayette, life: 5, hand: [saloon-5H], table: [mustang-9H, schofield-QC]}
  - {role: deputy, character: vulture-sam, life: 3, hand: [panic-8D, bang-10D, indians-KD, jail-JS, duel-8C], table: [barrel-QS]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [bang-9C, jail-10S]}
  - {role: renegade, character: black-jack, life: 2, hand: [beer-7H, bang-2C]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [beer-JH]}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [duel-JS, cat-balou-KH]}
turn: 2
phase: play
puzzle: {solution: [play bang-10D at 3, play duel-8C at 4, answer bang-9C, play panic-8D at 4 take hand, play indians-KD, play cat-balou-KH at 5 take hand, play duel-JS at 5], idea: inherit}
