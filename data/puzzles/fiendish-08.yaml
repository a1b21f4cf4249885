format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 2, hand: [cat-balou-KH, dynamite-2H, bang-JD, panic-JH, bang-6C, indians-AD, bang-9C]}
  - {role: outlaw, character: rose-doolan, life: 0}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: outlaw, character: jourdonnais, life: 4, hand: [bang-5D], table: [remington-KC]}
  - {role: deputy, character: black-jack, life: 0}
  - {role: renegade, character: vulture-sam, life: 1, hand: [missed-2S, beer-7H, schofield-QC], table: [volcanic-10C, barrel-QS]}
turn: 1
phase: play
puzzle: {solution: [play bang-6C at 4, play cat-balou-KH at 4 take hand, play panic-JH at 6 take volcanic-10C, play volcanic-10C, play bang-9C at 4, play bang-JD at 4, play indians-AD], idea: last-two}
