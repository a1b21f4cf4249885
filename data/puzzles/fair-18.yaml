format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: willy-the-kid, life: 5, hand: [panic-JH, duel-JS, dynamite-2H, volcanic-10C, bang-3D, bang-KD]}
  - {role: renegade, character: paul-regret, life: 0}
  - {role: deputy, character: slab-the-killer, life: 2, hand: [beer-6H]}
  - {role: outlaw, character: vulture-sam, life: 2, table: [mustang-9H]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [missed-3S], table: [winchester-8S, scope-AS]}
turn: 1
phase: play
puzzle: {solution: [play panic-JH at 6 take winchester-8S, play winchester-8S, play bang-3D at 4, play bang-KD at 4, play duel-JS at 6], idea: stolen-gear}
