format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: rose-doolan, life: 3, hand: [bang-4C], table: [mustang-8H, winchester-8S]}
  - {role: renegade, character: paul-regret, life: 0}
  - {role: deputy, character: slab-the-killer, life: 1, hand: [volcanic-10C, bang-QH, panic-8D, cat-balou-JD, panic-AH, schofield-QC]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: outlaw, character: lucky-duke, life: 3, hand: [bang-AD, bang-KD], table: [mustang-9H, carabine-AC]}
  - {role: outlaw, character: bart-cassidy, life: 0}
turn: 3
phase: play
puzzle: {solution: [play cat-balou-JD at 5 take mustang-9H, play bang-QH at 5, play panic-8D at 5 take hand, play panic-AH at 5 take hand, play volcanic-10C, play bang-AD at 5, play bang-KD at 5], idea: stolen-attack}
