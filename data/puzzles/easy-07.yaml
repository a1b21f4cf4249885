format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: vulture-sam, life: 5, hand: [volcanic-10S, cat-balou-8C, tequila-9C, bang-JD, dynamite-10C, indians-AD]}
  - {role: renegade, character: black-jack, life: 1, hand: [missed-QC]}
  - {role: deputy, character: lucky-duke, life: 4, hand: [dodge-KH], table: [knife-8H]}
  - {role: outlaw, character: tequila-joe, life: 1, hand: [beer-10H], table: [iron-plate-QS]}
  - {role: outlaw, character: elena-fuente, life: 0}
  - {role: outlaw, character: greg-digger, life: 1}
turn: 1
phase: play
puzzle: {solution: [play bang-JD at 6, play cat-balou-8C at 4 take hand, play indians-AD], idea: scavenger}
