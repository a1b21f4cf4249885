format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 4, hand: [volcanic-10S, bang-8C, cat-balou-10D, bang-8D, dynamite-2H, bang-6C, bang-10D], table: [mustang-9H, barrel-QS]}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [missed-2S, bang-AD]}
  - {role: outlaw, character: black-jack, life: 1, hand: [missed-JC, panic-JH, bang-3D], table: [winchester-8S]}
  - {role: renegade, character: lucky-duke, life: 0}
  - {role: deputy, character: jourdonnais, life: 3, hand: [bang-KH, indians-AD]}
  - {role: outlaw, character: rose-doolan, life: 2, hand: [bang-QH], table: [schofield-QC, mustang-8H]}
turn: 1
phase: play
puzzle: {solution: [play bang-10D at 2, play cat-balou-10D at 6 take mustang-8H, play volcanic-10S, play bang-6C at 2, play bang-8C at 2, play bang-8D at 3, play bang-AD at 3, play bang-3D at 6, play panic-JH at 6 take hand, play bang-QH at 6], idea: inherit}
