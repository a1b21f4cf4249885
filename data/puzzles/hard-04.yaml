format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: suzy-lafayette, life: 1, hand: [bang-5D], table: [mustang-9H]}
  - {role: deputy, character: jourdonnais, life: 1, hand: [volcanic-10C, panic-QH, duel-JS, indians-AD, bang-KH], table: [carabine-AC]}
  - {role: outlaw, character: paul-regret, life: 1, hand: [beer-6H], table: [mustang-8H]}
  - {role: outlaw, character: lucky-duke, life: 2, hand: [missed-AC, volcanic-10S], table: [winchester-8S]}
  - {role: renegade, character: black-jack, life: 1, hand: [bang-QD, bang-4C], table: [remington-KC]}
  - {role: outlaw, character: rose-doolan, life: 0}
turn: 2
phase: play
puzzle: {solution: [play bang-KH at 3, play duel-JS at 4, play indians-AD, answer bang-5D, play panic-QH at 5 take hand, play volcanic-10C, play bang-QD at 5], idea: gun-swap}
