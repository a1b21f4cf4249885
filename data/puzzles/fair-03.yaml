format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: lucky-duke, life: 1, hand: [panic-AH, panic-QH, volcanic-10C, bang-8D, bang-8C], table: [barrel-QS]}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: outlaw, character: black-jack, life: 1, hand: [bang-2C], table: [scope-AS, mustang-8H]}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [saloon-5H], table: [winchester-8S]}
  - {role: renegade, character: willy-the-kid, life: 0}
  - {role: deputy, character: jourdonnais, life: 0}
turn: 1
phase: play
puzzle: {solution: [play panic-AH at 4 take winchester-8S, play winchester-8S, play bang-8C at 3, play volcanic-10C, play bang-8D at 4], idea: gun-swap}
