format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: paul-regret, life: 4, hand: [missed-10C, panic-JH, cat-balou-KH, duel-JS, panic-QH, schofield-KS, bang-6D], table: [volcanic-10C]}
  - {role: outlaw, character: black-jack, life: 1, hand: [missed-4S]}
  - {role: renegade, character: suzy-lafayette, life: 1, hand: [missed-AC, remington-KC]}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [bang-AD, bang-7C]}
  - {role: outlaw, character: vulture-sam, life: 0}
  - {role: deputy, character: rose-doolan, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-6D at 4, play cat-balou-KH at 2 take hand, play duel-JS at 3, play panic-JH at 4 take hand, play panic-QH at 4 take hand, play bang-7C at 2, play bang-AD at 4], idea: stolen-attack}
