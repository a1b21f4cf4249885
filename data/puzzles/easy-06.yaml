format: 2
game: bang
seed: 0
seats:
  - {role: sheriff, character: lucky-duke, life: 5, hand: [duel-QD, bang-AS, indians-AD, bang-7D, panic-JH]}
  - {role: outlaw, character: paul-regret, life: 1, table: [scope-AS]}
  - {role: outlaw, character: jourdonnais, life: 1, hand: [missed-KC, missed-2S], table: [schofield-JC]}
  - {role: outlaw, character: vulture-sam, life: 1, hand: [missed-10C, panic-AH, missed-4S]}
  - {role: renegade, character: willy-the-kid, life: 3, hand: [beer-9H], table: [barrel-KS]}
  - {role: deputy, character: black-jack, life: 3, table: [mustang-8H, winchester-8S]}
turn: 1
phase: play
event: sniper
puzzle: {solution: [play duel-QD at 5, play indians-AD, play panic-JH at 5 take hand, snipe at 5, pay bang-7D], idea: event-move}
