format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 3, hand: [bang-QD, duel-JS, duel-QD, indians-AD, bang-4D], table: [mustang-9H]}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: renegade, character: slab-the-killer, life: 3, table: [schofield-JC]}
  - {role: deputy, character: black-jack, life: 0}
  - {role: outlaw, character: rose-doolan, life: 2, hand: [missed-2S, bang-6C], table: [scope-AS]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [barrel-QS, missed-10C]}
turn: 1
phase: play
puzzle: {solution: [play bang-4D at 3, play duel-JS at 3, play duel-QD at 5, answer bang-QD, play indians-AD], idea: drain}
