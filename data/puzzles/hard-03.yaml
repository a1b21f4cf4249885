format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: paul-regret, life: 4, hand: [indians-AD, cat-balou-JD, panic-JH, panic-8D, bang-6D, volcanic-10S]}
  - {role: outlaw, character: bart-cassidy, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 1, hand: [beer-7H]}
  - {role: deputy, character: lucky-duke, life: 4, hand: [bang-QH], table: [barrel-QS, schofield-JC]}
  - {role: renegade, character: rose-doolan, life: 3, table: [scope-AS]}
  - {role: outlaw, character: slab-the-killer, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-6D at 5, play cat-balou-JD at 3 take hand, play indians-AD, pass, play panic-8D at 4 take hand, play volcanic-10S, play bang-QH at 5], idea: borrow}
