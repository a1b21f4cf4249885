format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [schofield-KS, beer-8H, volcanic-10C, panic-JH, bang-5D, bang-10D, bang-4D, bang-7C, remington-KC], table: [barrel-QS]}
  - {role: renegade, character: willy-the-kid, life: 2, hand: [missed-4S, missed-2S]}
  - {role: deputy, character: rose-doolan, life: 2, hand: [bang-2C]}
  - {role: outlaw, character: black-jack, life: 1, table: [mustang-9H, scope-AS]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: outlaw, character: slab-the-killer, life: 0}
turn: 1
phase: play
puzzle: {solution: [play panic-JH at 2 take hand, play remington-KC, play bang-10D at 4, play volcanic-10C, play bang-4D at 2, play bang-5D at 2, play bang-7C at 2], idea: gun-swap}
