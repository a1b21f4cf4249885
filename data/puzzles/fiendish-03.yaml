format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: paul-regret, life: 4, hand: [gatling-10H, duel-QD]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [bang-QH]}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [volcanic-10S, panic-QH], table: [mustang-9H]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [bang-2D], table: [remington-KC]}
  - {role: renegade, character: lucky-duke, life: 1, hand: [missed-3S], table: [barrel-QS]}
  - {role: deputy, character: black-jack, life: 1, hand: [bang-JD, bang-KH, bang-AS, bang-7D, volcanic-10C, panic-JH, indians-KD]}
turn: 6
phase: play
puzzle: {solution: [play indians-KD, play panic-JH at 4 take remington-KC, play remington-KC, play bang-7D at 3, play volcanic-10C, play bang-AS at 4, play bang-JD at 2, play bang-KH at 2], idea: gun-swap}
