format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 4, hand: [bang-QH, volcanic-10C, panic-JH, duel-QD, duel-JS, panic-QH, bang-QD]}
  - {role: outlaw, character: paul-regret, life: 1, table: [barrel-QS]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [beer-9H], table: [mustang-9H]}
  - {role: renegade, character: slab-the-killer, life: 2, hand: [jail-4H]}
  - {role: deputy, character: vulture-sam, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-QD at 5, play bang-QH at 5, play duel-JS at 2, play duel-QD at 4], idea: last-two}
