format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 1, hand: [indians-AD, bang-5D, bang-7D, panic-JH, bang-3D, duel-QD], table: [schofield-KS]}
  - {role: outlaw, character: willy-the-kid, life: 0}
  - {role: deputy, character: rose-doolan, life: 1, hand: [bang-QD]}
  - {role: outlaw, character: black-jack, life: 2, hand: [beer-9H], table: [barrel-KS, winchester-8S, mustang-9H]}
  - {role: renegade, character: lucky-duke, life: 3, hand: [volcanic-10C], table: [remington-KC]}
  - {role: outlaw, character: vulture-sam, life: 0}
turn: 1
phase: play
puzzle: {solution: [play bang-3D at 5, play duel-QD at 4, play panic-JH at 5 take hand, play volcanic-10C, play bang-5D at 5, play bang-7D at 5, play indians-AD, pass], idea: sacrifice}
