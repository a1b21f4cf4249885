format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: vulture-sam, life: 1, hand: [springfield-KS, rag-time-9H, bang-QH, indians-5D, punch-10S], table: [barrel-KS, howitzer-9S]}
  - {role: deputy, character: belle-star, life: 0}
  - {role: outlaw, character: pat-brennan, life: 0}
  - {role: outlaw, character: lucky-duke, life: 1, hand: [missed-8D, missed-4S], table: [hideout-KD]}
  - {role: renegade, character: black-jack, life: 4, hand: [carabine-AC], table: [canteen-7H, mustang-9H, scope-AS]}
  - {role: outlaw, character: sean-mallory, life: 0}
turn: 1
phase: play
puzzle: {solution: [play indians-5D, play rag-time-9H at 5 take mustang-9H, pay hideout-KD, play bang-QH at 5, play punch-10S at 5, use howitzer-9S], idea: inherit}
