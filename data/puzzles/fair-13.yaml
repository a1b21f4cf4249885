format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: doc-holyday, life: 4, hand: [bang-5C]}
  - {role: outlaw, character: greg-digger, life: 1, hand: [bang-JD], table: [scope-AS, iron-plate-AD, canteen-7H]}
  - {role: deputy, character: pixie-pete, life: 1, hand: [panic-QH, indians-5D, bang-KC, gatling-10H, bang-2C, indians-KD, bang-6C], table: [winchester-8S, barrel-QS]}
  - {role: outlaw, character: black-jack, life: 3, hand: [missed-7S], table: [knife-8H]}
  - {role: renegade, character: vulture-sam, life: 0}
  - {role: outlaw, character: rose-doolan, life: 4, table: [volcanic-10S]}
turn: 3
phase: play
event: lasso
puzzle: {solution: [play indians-5D, answer bang-5C, play indians-KD, play panic-QH at 4 take hand, play gatling-10H, play bang-2C at 6], idea: closing-in}
