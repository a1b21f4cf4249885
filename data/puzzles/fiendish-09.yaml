format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 1, hand: [panic-QH, bang-9D, indians-AD, bang-AD, panic-8D, bang-QD, missed-QC]}
  - {role: outlaw, character: rose-doolan, life: 3, hand: [missed-JC]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: deputy, character: suzy-lafayette, life: 4, hand: [saloon-5H, schofield-KS], table: [volcanic-10S]}
  - {role: outlaw, character: jourdonnais, life: 1, table: [winchester-8S]}
  - {role: renegade, character: black-jack, life: 2, hand: [bang-4C]}
turn: 1
phase: play
puzzle: {solution: [play bang-9D at 6, play panic-8D at 6 take hand, play indians-AD, play panic-QH at 4 take volcanic-10S, play volcanic-10S, play bang-4C at 2, play bang-AD at 2, play bang-QD at 2], idea: borrow}
