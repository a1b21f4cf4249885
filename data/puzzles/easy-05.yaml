format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: vulture-sam, life: 1, hand: [indians-AD, bang-KD, rag-time-9H, bang-QH, indians-KD, schofield-KS, winchester-8S]}
  - {role: renegade, character: tequila-joe, life: 3, hand: [bang-7D], table: [binocular-10D, conestoga-9D]}
  - {role: deputy, character: doc-holyday, life: 0}
  - {role: outlaw, character: paul-regret, life: 2, hand: [saloon-5H]}
  - {role: outlaw, character: elena-fuente, life: 2, hand: [missed-QC], table: [mustang-5H]}
  - {role: outlaw, character: willy-the-kid, life: 2, hand: [missed-3S], table: [barrel-QS]}
turn: 1
phase: play
event: hangover
puzzle: {solution: [play bang-KD at 2, play rag-time-9H at 2 take hand, pay bang-QH, play indians-AD, play indians-KD], idea: price}
