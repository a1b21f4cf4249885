format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 3, hand: [bang-KH, indians-KD, bang-6D, panic-8D]}
  - {role: outlaw, character: slab-the-killer, life: 1, table: [volcanic-10C]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [volcanic-10S, bang-4D]}
  - {role: renegade, character: willy-the-kid, life: 2, hand: [bang-8D], table: [barrel-KS]}
  - {role: outlaw, character: paul-regret, life: 1, table: [barrel-QS, scope-AS]}
  - {role: deputy, character: rose-doolan, life: 1, table: [mustang-9H]}
turn: 1
phase: play
event: sniper
puzzle: {solution: [play bang-6D at 2, play volcanic-10C, play bang-KH at 3, play panic-8D at 4 take hand, snipe at 4, pay bang-4D, play indians-KD], idea: event-move}
