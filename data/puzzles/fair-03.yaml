format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 3, hand: [volcanic-10S, volcanic-10C, indians-AD, dynamite-2H, panic-8D, missed-KC, bang-6D, bang-7D]}
  - {role: outlaw, character: jourdonnais, life: 0}
  - {role: renegade, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [missed-8S, beer-10H, bang-3D]}
  - {role: outlaw, character: black-jack, life: 1, hand: [missed-AC], table: [schofield-JC]}
  - {role: deputy, character: rose-doolan, life: 1, hand: [cat-balou-9D], table: [barrel-QS, mustang-9H, carabine-AC]}
turn: 1
phase: play
puzzle: {solution: [play bang-6D at 4, play panic-8D at 4 take hand, play volcanic-10C, play bang-7D at 4, play indians-AD], idea: sidestep}
