format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: lucky-duke, life: 1, hand: [indians-KD, panic-8D, panic-AH, duel-QD, bang-KC, schofield-QC]}
  - {role: deputy, character: chuck-wengam, life: 2, hand: [cat-balou-10D]}
  - {role: renegade, character: jose-delgado, life: 1, hand: [missed-3S]}
  - {role: outlaw, character: sean-mallory, life: 2, hand: [missed-2S], table: [schofield-KS, binocular-10D]}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: outlaw, character: tequila-joe, life: 3, hand: [beer-8H, bang-3C], table: [remington-6D]}
turn: 1
phase: play
event: shootout
puzzle: {solution: [play bang-KC at 6, play duel-QD at 4, play panic-8D at 6 take hand, play panic-AH at 6 take hand, play bang-3C at 6, play indians-KD], idea: event}
