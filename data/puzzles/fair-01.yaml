format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: rose-doolan, life: 1, hand: [dynamite-2H, indians-AD, indians-KD, bang-10D, volcanic-10C, bang-2D, schofield-JC], table: [mustang-9H, schofield-QC]}
  - {role: deputy, character: slab-the-killer, life: 0}
  - {role: renegade, character: bart-cassidy, life: 1, hand: [bang-QH]}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 4, table: [winchester-8S]}
  - {role: outlaw, character: lucky-duke, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-10D at 5, play indians-AD, play indians-KD, play volcanic-10C, play bang-2D at 5], idea: drain}
