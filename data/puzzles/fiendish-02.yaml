format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: bart-cassidy, life: 3, hand: [bang-QD, duel-8C, panic-8D, bang-QH, bang-4D, bang-9C, schofield-KS, schofield-QC]}
  - {role: outlaw, character: lucky-duke, life: 0}
  - {role: renegade, character: vulture-sam, life: 4, table: [winchester-8S]}
  - {role: outlaw, character: black-jack, life: 0}
  - {role: deputy, character: willy-the-kid, life: 1, hand: [duel-JS, duel-QD]}
  - {role: outlaw, character: rose-doolan, life: 1, hand: [carabine-AC], table: [volcanic-10S]}
turn: 1
phase: play
puzzle: {solution: [play bang-4D at 3, play duel-8C at 3, play panic-8D at 6 take volcanic-10S, play volcanic-10S, play bang-9C at 3, play bang-QD at 3, play bang-QH at 6], idea: stolen-gear}
