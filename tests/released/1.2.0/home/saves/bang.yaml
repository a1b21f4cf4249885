format: 4
game: bang
seed: 378998933544
seats:
  - {role: sheriff, character: paul-regret, life: 4, hand: [mustang-9H, indians-AD, barrel-QS, beer-7H]}
  - {role: outlaw, character: jourdonnais, life: 4, hand: [missed-4S, saloon-5H, missed-7S], table: [jail-10S]}
  - {role: deputy, character: black-jack, life: 4, hand: [duel-QD, bang-AH, wells-fargo-3H, bang-4D]}
  - {role: renegade, character: willy-the-kid, life: 4, hand: [beer-8H, bang-6D, bang-6C], table: [jail-4H]}
  - {role: outlaw, character: suzy-lafayette, life: 0}
  - {role: outlaw, character: lucky-duke, life: 0}
phase: play
ride: {number: 77, grade: 2, fight: 1, id: "3e7af672c79d6df2", choices: [sheriff paul-regret, deputy black-jack]}
record: {started: "2026-12-30T20:00:00+00:00", id: "3e7af672c79d6df21", revision: 3}
