format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: rose-doolan, life: 5, hand: [bang-8C]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: deputy, character: paul-regret, life: 3, hand: [duel-QD, volcanic-10C, missed-QC, bang-5D, schofield-JC, panic-QH, panic-JH], table: [mustang-9H]}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [bang-QD, scope-AS]}
  - {role: renegade, character: jourdonnais, life: 0}
  - {role: outlaw, character: lucky-duke, life: 3, hand: [bang-5C]}
turn: 3
phase: play
puzzle: {solution: [play bang-5D at 4, play panic-JH at 1 take hand, play panic-QH at 6 take hand, play duel-QD at 6, play volcanic-10C, play bang-5C at 6, play bang-8C at 6], idea: borrow}
