format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 3, hand: [bang-7D, indians-AD, duel-QD, cat-balou-9D, missed-JC, bang-QH], table: [schofield-KS]}
  - {role: outlaw, character: rose-doolan, life: 0}
  - {role: outlaw, character: lucky-duke, life: 2, hand: [missed-KC], table: [mustang-8H]}
  - {role: deputy, character: jourdonnais, life: 0}
  - {role: renegade, character: paul-regret, life: 3, hand: [missed-10C], table: [scope-AS]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
turn: 1
phase: play
event: sniper
puzzle: {solution: [play cat-balou-9D at 5 take hand, play bang-7D at 5, play bang-QH at 5, play duel-QD at 3, play indians-AD], idea: sidestep}
