format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: vulture-sam, life: 1, hand: [cat-balou-9D], table: [barrel-KS]}
  - {role: outlaw, character: apache-kid, life: 0}
  - {role: deputy, character: tequila-joe, life: 3, hand: [bang-5C, bang-9C, schofield-JC, indians-AD, missed-4S, duel-JS], table: [can-can-JC]}
  - {role: renegade, character: bill-noface, life: 2, table: [mustang-5H, carabine-AC]}
  - {role: outlaw, character: elena-fuente, life: 0}
  - {role: outlaw, character: pixie-pete, life: 1, hand: [bang-2C], table: [remington-KC, mustang-8H, canteen-7H]}
turn: 3
phase: play
puzzle: {solution: [play duel-JS at 4, play schofield-JC, use can-can-JC at 6 take mustang-8H, play bang-5C at 6, play indians-AD, answer bang-2C], idea: unhorse}
