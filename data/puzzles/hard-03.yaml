format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 1, hand: [cat-balou-KH, panic-AH, panic-JH, duel-JS, cat-balou-9D, indians-AD, bang-8C], table: [mustang-9H]}
  - {role: outlaw, character: vulture-sam, life: 0}
  - {role: renegade, character: paul-regret, life: 2, hand: [bang-6D]}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: deputy, character: rose-doolan, life: 0}
  - {role: outlaw, character: lucky-duke, life: 3, hand: [bang-3C]}
turn: 1
phase: play
puzzle: {solution: [play bang-8C at 6, play cat-balou-9D at 3 take hand, play duel-JS at 3, play panic-AH at 6 take hand, play bang-3C at 6, play indians-AD], idea: stolen-attack}
