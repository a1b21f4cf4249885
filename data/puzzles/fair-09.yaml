format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: rose-doolan, life: 1, hand: [indians-KD, bang-4D, panic-QH, saloon-5H, bang-9C, panic-8D, remington-KC]}
  - {role: outlaw, character: black-jack, life: 1, hand: [bang-KD]}
  - {role: renegade, character: lucky-duke, life: 3, hand: [duel-8C]}
  - {role: deputy, character: slab-the-killer, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 1}
  - {role: outlaw, character: paul-regret, life: 1, hand: [missed-10C]}
turn: 1
phase: play
puzzle: {solution: [play bang-4D at 3, play panic-8D at 2 take hand, play indians-KD, play panic-QH at 3 take hand, play duel-8C at 3], idea: stolen-attack}
