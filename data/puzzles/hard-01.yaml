format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [volcanic-10C, cat-balou-JD, panic-AH, cat-balou-KH, bang-3C, bang-QD, bang-JD]}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [remington-KC], table: [winchester-8S]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: renegade, character: slab-the-killer, life: 2, hand: [missed-5S], table: [mustang-9H, carabine-AC]}
  - {role: deputy, character: jourdonnais, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-3C at 2, play cat-balou-JD at 5 take hand, play cat-balou-KH at 5 take mustang-9H, play volcanic-10C, play bang-JD at 5, play bang-QD at 5], idea: unhorse}
