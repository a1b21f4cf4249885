format: 4
game: bang
seed: 746783210407
options: {dodge-city: true}
seats:
  - {role: sheriff, character: bart-cassidy, life: 5, hand: [bang-QD, missed-10C, bang-AD, indians-KD, beer-7H, beer-6H, missed-2S], table: [schofield-JC, buffalo-rifle-QC]}
  - {role: deputy, character: suzy-lafayette, life: 4, hand: [bang-3D, hideout-KD, saloon-5H, dodge-KH], table: [scope-AS]}
  - {role: renegade, character: jose-delgado, life: 4, hand: [panic-JH, bang-2D, missed-5S]}
  - {role: outlaw, character: doc-holyday, life: 4, hand: [whisky-QH, winchester-8S, indians-5D], table: [carabine-5S, canteen-7H]}
  - {role: outlaw, character: willy-the-kid, life: 4, hand: [bang-9C, bang-4D, remington-6D]}
  - {role: outlaw, character: rose-doolan, life: 4, hand: [conestoga-9D, barrel-AC, can-can-JC]}
event: high-noon
ride: {number: 20, grade: 1, fight: 7, id: "04b3cfff6db447cb", choices: [sheriff bart-cassidy, deputy black-jack, poster night-owls, won 5 4, buy beer for sheriff, poster false-preachers, won 5 3, buy winchester for deputy, buy jail for deputy, poster gun-runners, won 5 0, deputy paul-regret, buy schofield for sheriff, buy bang for deputy, buy remington for deputy, poster ironsides, won 5 2, buy binocular for deputy, buy panic for deputy, poster choirboys, won 4 3, buy barrel for deputy, buy missed for sheriff, poster trick-shots, won 5 0, deputy suzy-lafayette, buy scope for deputy, buy buffalo-rifle for sheriff, poster good-doctor]}
record: {started: "2026-12-30T20:00:00+00:00", finished: "2026-12-30T20:00:00+00:00", id: "04b3cfff6db447cb7", revision: 44, result: {winners: [1, 2], won: true, rounds: 3, moves: 38, fingerprint: "1ab70f60"}}
moves:
  - play iron-plate-QS
  - play beer-6H
  - play panic-JH at 6 take hand
  - play barrel-AC
  - play indians-KD
  - answer bang-3D
  - play bang-AD at 6
  - use buffalo-rifle-QC at 6
  - play jail-10S at 4
  - end
  - play hideout-KD
  - play schofield-QC
  - play saloon-5H
  - play panic-QH at 4 take canteen-7H
  - play canteen-7H
  - end
  - give schofield-JC
  - answer iron-plate-QS
  - play beer-7H
  - play brawl-JS
  - pay bang-7C
  - take jail-JS
  - take knife-8H
  - take hand
  - take hand
  - take conestoga-9D
  - play bang-QD at 6
  - play punch-10S at 6
  - end
  - play binocular-10D
  - play mustang-8H
  - use canteen-7H
  - end
  - answer missed-10C
  - answer bang-10D
  - play ten-gallon-hat-JD
  - play bang-KH at 4
  - end
