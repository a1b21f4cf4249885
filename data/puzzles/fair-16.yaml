format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: jourdonnais, life: 1, hand: [panic-8D, dynamite-2H, indians-KD, cat-balou-JD, volcanic-10C, bang-7C]}
  - {role: outlaw, character: willy-the-kid, life: 1, table: [schofield-QC, scope-AS]}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [missed-JC, missed-4S], table: [volcanic-10S]}
  - {role: outlaw, character: lucky-duke, life: 2, table: [schofield-JC, mustang-8H]}
  - {role: deputy, character: vulture-sam, life: 1, hand: [cat-balou-KH, missed-2S], table: [barrel-QS]}
  - {role: renegade, character: bart-cassidy, life: 0}
turn: 1
phase: play
puzzle: {solution: [play cat-balou-JD at 4 take mustang-8H, play panic-8D at 2 take schofield-QC, play schofield-QC, play bang-7C at 4, play indians-KD], idea: stolen-gear}
