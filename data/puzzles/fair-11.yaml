format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: belle-star, life: 5, hand: [panic-8D, bang-2C, duel-QD, bang-KH, panic-JH, schofield-JC, dynamite-2H]}
  - {role: deputy, character: bill-noface, life: 4, hand: [buffalo-rifle-QC, whisky-QH]}
  - {role: outlaw, character: jose-delgado, life: 2, hand: [missed-7S]}
  - {role: outlaw, character: slab-the-killer, life: 1, hand: [indians-KD]}
  - {role: renegade, character: sean-mallory, life: 0}
  - {role: outlaw, character: elena-fuente, life: 1, hand: [tequila-9C]}
turn: 1
phase: play
puzzle: {solution: [play duel-QD at 3, play panic-8D at 6 take hand, play bang-2C at 6, play panic-JH at 4 take hand, play indians-KD], idea: closing-in}
