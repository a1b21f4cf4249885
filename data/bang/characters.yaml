# Read from top to bottom, this is character order, on which every deal and so every save depends.
bart-cassidy: {draws_for_wounds: true, wanted: true}
black-jack: {draws_on_red: true}
jourdonnais: {barrels: 1, wanted: true}
lucky-duke: {test_cards: 2}
paul-regret: {life: 3, mustangs: 1}
rose-doolan: {scopes: 1}
slab-the-killer: {missed_needed: 2, wanted: true}
suzy-lafayette: {draws_when_empty: true}
vulture-sam: {robs_the_dead: true}
willy-the-kid: {any_number_of_bangs: true, wanted: true}
