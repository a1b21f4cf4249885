format: 1
game: bang
seed: 10
options: {night: true, wanted: false}
seats:
  - {role: sheriff, character: black-jack, life: 3, hand: [bang-AS, beer-6H]}
  - {role: outlaw, character: willy-the-kid}
  - {role: renegade, character: slab-the-killer}
  - {role: deputy, character: lucky-duke}
  - {role: outlaw, character: rose-doolan}
  - {role: outlaw, character: bart-cassidy}
phase: play
moves:
  - play bang-AS at 2
  - play beer-6H
  - end
  - take missed-4S
