format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: vulture-sam, life: 5, hand: [winchester-8S, beer-10H, indians-AD, panic-AH, duel-8C, barrel-KS], table: [barrel-QS]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [missed-8S]}
  - {role: deputy, character: paul-regret, life: 3, hand: [missed-JC, missed-AC]}
  - {role: outlaw, character: rose-doolan, life: 2, hand: [gatling-10H]}
  - {role: outlaw, character: slab-the-killer, life: 2, hand: [bang-QH]}
  - {role: renegade, character: black-jack, life: 2, hand: [bang-JD]}
turn: 1
phase: play
puzzle: {solution: [play duel-8C at 4, play panic-AH at 6 take hand, play indians-AD, play gatling-10H, answer missed-AC, play bang-JD at 5], idea: inherit}
