format: 2
game: bang
seed: 0
options: {dodge-city: true}
seats:
  - {role: sheriff, character: bart-cassidy, life: 5, hand: [beer-6H, beer-JH, cat-balou-9D, punch-10S, bang-6C], table: [sombrero-7C, scope-AS, canteen-7H]}
  - {role: outlaw, character: greg-digger, life: 0}
  - {role: renegade, character: rose-doolan, life: 2, hand: [missed-8D], table: [winchester-8S]}
  - {role: outlaw, character: tequila-joe, life: 0}
  - {role: deputy, character: paul-regret, life: 0}
  - {role: outlaw, character: lucky-duke, life: 0}
turn: 1
phase: play
event: ricochet
discard:
  - jail-JS
  - bang-QH
  - bang-KC
  - iron-plate-QS
  - hideout-KD
  - bang-AD
  - missed-6S
  - pony-express-QD
  - cat-balou-8C
  - remington-KC
  - indians-AD
  - bang-KH
  - beer-10H
  - bang-3D
  - derringer-7S
  - missed-5S
  - springfield-KS
  - beer-6H
  - dynamite-10C
  - beer-8H
  - bang-2D
  - mustang-9H
  - missed-4S
  - jail-4H
  - bang-2C
  - volcanic-10S
  - pepperbox-AH
  - schofield-JC
  - ten-gallon-hat-JD
  - bang-AH
  - saloon-5H
  - bang-4C
  - remington-6D
  - barrel-KS
  - bang-10D
  - bang-5C
  - missed-JC
  - bang-QD
  - bang-8C
  - bang-3C
  - missed-7S
  - duel-JS
  - bang-5D
  - beer-9H
  - beer-6S
  - general-store-9C
  - cat-balou-KH
  - barrel-AC
  - panic-JH
  - brawl-JS
  - bang-4D
  - bang-8D
  - bang-JD
  - rag-time-9H
  - howitzer-9S
  - bible-10H
  - dodge-KH
  - dynamite-2H
  - volcanic-10C
  - missed-2S
  - stagecoach-9S
  - carabine-AC
  - cat-balou-10D
  - conestoga-9D
  - can-can-JC
  - knife-8H
  - missed-8S
  - gatling-10H
  - buffalo-rifle-QC
  - mustang-8H
  - mustang-5H
  - carabine-5S
  - barrel-QS
  - missed-AC
  - bang-5C
  - missed-KC
  - panic-8D
  - schofield-QC
  - bang-6D
  - jail-10S
  - panic-AH
  - bang-6C
  - bang-8S
  - iron-plate-AD
  - bang-9D
  - missed-QC
  - bang-7C
  - bang-AS
  - dodge-7D
record: {started: "2026-12-30T20:00:00+00:00"}
puzzle: {solution: [play cat-balou-9D at 3 take hand, play punch-10S at 3, play bang-6C at 3], idea: plain}
