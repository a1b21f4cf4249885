format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: black-jack, life: 5, hand: [bang-KC]}
  - {role: outlaw, character: rose-doolan, life: 1, table: [remington-KC]}
  - {role: deputy, character: slab-the-killer, life: 4, hand: [brawl-JS, volcanic-10C, cat-balou-JD, missed-JC, bang-8S], table: [conestoga-9D, howitzer-9S]}
  - {role: outlaw, character: chuck-wengam, life: 2}
  - {role: outlaw, character: willy-the-kid, life: 2}
  - {role: renegade, character: vulture-sam, life: 0}
turn: 3
phase: play
puzzle: {solution: [play bang-8S at 4, play volcanic-10C, use conestoga-9D at 1 take hand, use howitzer-9S, play bang-KC at 5], idea: borrow}
