format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 2, hand: [indians-KD, schofield-QC, indians-AD, barrel-QS, panic-8D, panic-QH], table: [mustang-9H, schofield-KS]}
  - {role: renegade, character: rose-doolan, life: 3, hand: [bang-AH, bang-9C]}
  - {role: outlaw, character: black-jack, life: 2, hand: [missed-5S], table: [remington-KC]}
  - {role: outlaw, character: slab-the-killer, life: 1, hand: [missed-KC, beer-9H, bang-7D]}
  - {role: deputy, character: bart-cassidy, life: 0}
  - {role: outlaw, character: lucky-duke, life: 0}
turn: 1
phase: play
event: judge
puzzle: {solution: [play panic-8D at 2 take hand, play panic-QH at 2 take hand, play bang-9C at 2, play indians-AD, play indians-KD], idea: last-two}
