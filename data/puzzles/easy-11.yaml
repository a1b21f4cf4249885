format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [schofield-QC, bang-7D, bang-3C, bang-3D, missed-4S, panic-JH, cat-balou-10D], table: [barrel-KS, volcanic-10S]}
  - {role: renegade, character: slab-the-killer, life: 1, hand: [dynamite-2H]}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: deputy, character: rose-doolan, life: 1, hand: [missed-7S]}
  - {role: outlaw, character: lucky-duke, life: 2, table: [mustang-9H, winchester-8S]}
turn: 1
phase: play
puzzle: {solution: [play bang-3C at 2, play cat-balou-10D at 6 take mustang-9H, play bang-3D at 6, play bang-7D at 6], idea: unhorse}
