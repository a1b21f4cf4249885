format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: doc-holyday, life: 4, hand: [punch-10S, indians-AD, gatling-10H, dynamite-10C, panic-JH]}
  - {role: renegade, character: slab-the-killer, life: 1, hand: [dodge-KH], table: [mustang-9H]}
  - {role: outlaw, character: bart-cassidy, life: 1, hand: [missed-JC, saloon-5H]}
  - {role: outlaw, character: suzy-lafayette, life: 1, hand: [bang-6D, brawl-JS], table: [schofield-KS]}
  - {role: deputy, character: tequila-joe, life: 1, table: [knife-8H, schofield-QC]}
  - {role: outlaw, character: chuck-wengam, life: 2, table: [carabine-AC]}
turn: 1
phase: play
puzzle: {solution: [play panic-JH at 6 take carabine-AC, play carabine-AC, ability at 4, pay dynamite-10C, pay gatling-10H, play punch-10S at 6, play indians-AD], idea: ability}
