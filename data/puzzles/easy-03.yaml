format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: slab-the-killer, life: 4, hand: [gatling-10H, duel-8C, bang-10D, bang-9C, panic-QH, cat-balou-10D, missed-3S]}
  - {role: deputy, character: lucky-duke, life: 0}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [missed-7S, missed-6S, bang-JD]}
  - {role: outlaw, character: black-jack, life: 2, hand: [missed-10C], table: [remington-KC]}
  - {role: outlaw, character: paul-regret, life: 0}
  - {role: renegade, character: suzy-lafayette, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-10D at 4, play cat-balou-10D at 4 take hand, play duel-8C at 3, answer bang-9C, play gatling-10H], idea: duel-ammo}
