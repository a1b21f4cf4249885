format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: doc-holyday, life: 5, hand: [punch-10S, panic-JH, cat-balou-KH, volcanic-10S]}
  - {role: outlaw, character: bill-noface, life: 1, hand: [schofield-QC], table: [can-can-JC]}
  - {role: outlaw, character: tequila-joe, life: 1, hand: [bang-4D], table: [remington-KC]}
  - {role: renegade, character: vulture-sam, life: 0}
  - {role: deputy, character: suzy-lafayette, life: 1, hand: [bang-5C, beer-10H]}
  - {role: outlaw, character: chuck-wengam, life: 1}
turn: 1
phase: play
puzzle: {solution: [play punch-10S at 2, play panic-JH at 3 take hand, play bang-4D at 3, ability at 6, pay cat-balou-KH], idea: ability}
