format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 5, hand: [carabine-AC, gatling-10H, bang-JD, bang-5D, missed-4S, duel-QD, volcanic-10S, bang-9D, beer-10H]}
  - {role: deputy, character: willy-the-kid, life: 4, hand: [missed-QC]}
  - {role: renegade, character: paul-regret, life: 3}
  - {role: outlaw, character: slab-the-killer, life: 3, hand: [duel-8C]}
  - {role: outlaw, character: vulture-sam, life: 0}
  - {role: outlaw, character: suzy-lafayette, life: 0}
turn: 1
phase: play
puzzle: {solution: [play carabine-AC, play bang-5D at 3, play duel-QD at 3, play gatling-10H, answer missed-QC, play volcanic-10S, play bang-9D at 4, play bang-JD at 4], idea: gun-swap}
