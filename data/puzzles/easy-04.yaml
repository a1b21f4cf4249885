format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 1, hand: [bang-3C, duel-8C, saloon-5H, jail-10S, beer-7H, duel-QD, panic-AH]}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [missed-4S, missed-JC]}
  - {role: deputy, character: slab-the-killer, life: 0}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [missed-6S]}
  - {role: renegade, character: paul-regret, life: 0}
  - {role: outlaw, character: rose-doolan, life: 0}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 2, play duel-QD at 4, play panic-AH at 4 take hand, play bang-3C at 4], idea: sidestep}
