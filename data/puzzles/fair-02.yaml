format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 2, hand: [bang-6C, panic-QH, bang-9D, indians-AD, volcanic-10C, jail-JS, bang-KH]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: deputy, character: paul-regret, life: 1}
  - {role: renegade, character: willy-the-kid, life: 0}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [beer-JH, remington-KC], table: [carabine-AC, barrel-KS]}
  - {role: outlaw, character: rose-doolan, life: 3}
turn: 1
phase: play
puzzle: {solution: [play bang-6C at 6, play volcanic-10C, play bang-9D at 6, play bang-KH at 6, play indians-AD], idea: sacrifice}
