format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 5, hand: [bang-QH, duel-8C, scope-AS, missed-4S, panic-AH, panic-8D]}
  - {role: deputy, character: black-jack, life: 1, hand: [bang-3D]}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [mustang-8H]}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [missed-JC, mustang-9H]}
  - {role: renegade, character: lucky-duke, life: 3, hand: [indians-AD, bang-6D]}
  - {role: outlaw, character: willy-the-kid, life: 1, hand: [beer-7H]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 5, answer bang-QH, play panic-8D at 2 take hand, play scope-AS, play bang-3D at 5, play panic-AH at 5 take hand, play indians-AD], idea: sacrifice}
