format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: rose-doolan, life: 3, hand: [cat-balou-9D, panic-AH, indians-KD, indians-AD, missed-8S, bang-5D], table: [mustang-8H]}
  - {role: renegade, character: paul-regret, life: 3, hand: [bang-KH], table: [schofield-JC]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [panic-8D, missed-10C], table: [carabine-AC]}
  - {role: outlaw, character: jourdonnais, life: 2, hand: [bang-QH]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [missed-QC, missed-4S], table: [remington-KC]}
  - {role: deputy, character: black-jack, life: 2, hand: [volcanic-10S], table: [winchester-8S]}
turn: 1
phase: play
puzzle: {solution: [play bang-5D at 2, play cat-balou-9D at 4 take hand, play panic-AH at 2 take hand, play indians-AD, play indians-KD], idea: sidestep}
