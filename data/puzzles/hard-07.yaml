format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: slab-the-killer, life: 5, hand: [duel-QD, bang-6C, bang-KC, cat-balou-9D, beer-6S, cat-balou-10D, punch-10S], table: [howitzer-9S]}
  - {role: renegade, character: apache-kid, life: 2, hand: [jail-JS]}
  - {role: deputy, character: belle-star, life: 1, hand: [tequila-9C]}
  - {role: outlaw, character: bill-noface, life: 2}
  - {role: outlaw, character: elena-fuente, life: 1, hand: [missed-3S, bang-KH]}
  - {role: outlaw, character: willy-the-kid, life: 2}
turn: 1
phase: play
event: ambush
puzzle: {solution: [play bang-6C at 2, play cat-balou-10D at 5 take hand, play cat-balou-9D at 5 take hand, play duel-QD at 4, play punch-10S at 6, use howitzer-9S], idea: immune}
