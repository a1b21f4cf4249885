format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: black-jack, life: 1, hand: [bang-8S]}
  - {role: outlaw, character: greg-digger, life: 0}
  - {role: outlaw, character: tequila-joe, life: 3, table: [scope-AS]}
  - {role: deputy, character: doc-holyday, life: 2, hand: [panic-JH, schofield-KS, bang-2D], table: [howitzer-9S, derringer-7S]}
  - {role: outlaw, character: herb-hunter, life: 0}
  - {role: renegade, character: jose-delgado, life: 0}
turn: 4
phase: play
puzzle: {solution: [play bang-2D at 3, ability at 3, pay panic-JH, use derringer-7S at 3], idea: ability}
