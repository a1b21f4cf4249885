format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 4, hand: [duel-JS, indians-AD, indians-KD, bang-3C, bang-4C], table: [barrel-KS]}
  - {role: renegade, character: slab-the-killer, life: 0}
  - {role: deputy, character: paul-regret, life: 3, hand: [bang-AS]}
  - {role: outlaw, character: black-jack, life: 2, hand: [missed-10C], table: [remington-KC]}
  - {role: outlaw, character: willy-the-kid, life: 3, hand: [bang-JD, missed-5S, bang-10D]}
  - {role: outlaw, character: vulture-sam, life: 0}
turn: 1
phase: play
event: sniper
puzzle: {solution: [play duel-JS at 5, answer bang-3C, answer bang-4C, play indians-AD, answer bang-AS, play indians-KD], idea: drain}
