# Each term of game/bang/bots/terms.py, in thousandths of log odds. Written by tools/train_bang.
deputy/as/apache-kid: -58
deputy/as/bart-cassidy: -54
deputy/as/belle-star: 24
deputy/as/bill-noface: -1
deputy/as/black-jack: -15
deputy/as/chuck-wengam: 6
deputy/as/doc-holyday: 15
deputy/as/elena-fuente: -16
deputy/as/greg-digger: 9
deputy/as/herb-hunter: -22
deputy/as/jose-delgado: 23
deputy/as/jourdonnais: 14
deputy/as/lucky-duke: -9
deputy/as/molly-stark: -41
deputy/as/pat-brennan: 7
deputy/as/paul-regret: -3
deputy/as/pixie-pete: 16
deputy/as/rose-doolan: 37
deputy/as/sean-mallory: -6
deputy/as/slab-the-killer: 23
deputy/as/suzy-lafayette: 115
deputy/as/tequila-joe: -21
deputy/as/vera-custer: 31
deputy/as/vulture-sam: -42
deputy/as/willy-the-kid: -4
deputy/card: 4
deputy/life: 20
deputy/life/1: 5
deputy/life/2: 11
deputy/life/3: -2
deputy/life/4: -4
events left/0: 79
events left/1: -11
events left/2: -95
events left/3: -117
events left/4: -92
events left/5: -68
events left/6: -73
events left/7: -54
events left/8: -37
events left/9: -68
gang/card: -18
gang/card of/apache-kid: 10
gang/card of/bart-cassidy: -2
gang/card of/belle-star: -2
gang/card of/bill-noface: 6
gang/card of/black-jack: -2
gang/card of/chuck-wengam: -1
gang/card of/doc-holyday: -2
gang/card of/elena-fuente: 6
gang/card of/greg-digger: 3
gang/card of/herb-hunter: -8
gang/card of/jose-delgado: -2
gang/card of/jourdonnais: -10
gang/card of/lucky-duke: 5
gang/card of/molly-stark: -5
gang/card of/pat-brennan: -1
gang/card of/paul-regret: 2
gang/card of/pixie-pete: -3
gang/card of/rose-doolan: 0
gang/card of/sean-mallory: -7
gang/card of/slab-the-killer: 7
gang/card of/suzy-lafayette: -2
gang/card of/tequila-joe: 7
gang/card of/vera-custer: 0
gang/card of/vulture-sam: -4
gang/card of/willy-the-kid: 1
gang/holds/bang: 8
gang/holds/barrel: 0
gang/holds/beer: -1
gang/holds/bible: 7
gang/holds/binocular: 20
gang/holds/brawl: 41
gang/holds/buffalo-rifle: -45
gang/holds/can-can: 49
gang/holds/canteen: 5
gang/holds/carabine: 6
gang/holds/cat-balou: -2
gang/holds/conestoga: 22
gang/holds/derringer: -4
gang/holds/dodge: -50
gang/holds/duel: 7
gang/holds/dynamite: 5
gang/holds/gatling: 4
gang/holds/general-store: 5
gang/holds/hideout: 7
gang/holds/howitzer: -12
gang/holds/indians: 14
gang/holds/iron-plate: -10
gang/holds/jail: 1
gang/holds/knife: 10
gang/holds/missed: -24
gang/holds/mustang: 7
gang/holds/panic: -6
gang/holds/pepperbox: -13
gang/holds/pony-express: 14
gang/holds/punch: -25
gang/holds/rag-time: -13
gang/holds/remington: 2
gang/holds/saloon: -2
gang/holds/schofield: -1
gang/holds/scope: 2
gang/holds/sombrero: -24
gang/holds/springfield: -12
gang/holds/stagecoach: 2
gang/holds/ten-gallon-hat: -2
gang/holds/tequila: 5
gang/holds/volcanic: 0
gang/holds/wells-fargo: 1
gang/holds/whisky: 31
gang/holds/winchester: 3
gang/is/apache-kid: 11
gang/is/bart-cassidy: 61
gang/is/belle-star: -37
gang/is/bill-noface: 1
gang/is/black-jack: 48
gang/is/chuck-wengam: -22
gang/is/doc-holyday: 30
gang/is/elena-fuente: 76
gang/is/greg-digger: -61
gang/is/herb-hunter: -50
gang/is/jose-delgado: 18
gang/is/jourdonnais: 22
gang/is/lucky-duke: 47
gang/is/molly-stark: -13
gang/is/pat-brennan: -12
gang/is/paul-regret: 5
gang/is/pixie-pete: 33
gang/is/rose-doolan: 8
gang/is/sean-mallory: 58
gang/is/slab-the-killer: 11
gang/is/suzy-lafayette: -61
gang/is/tequila-joe: 29
gang/is/vera-custer: 21
gang/is/vulture-sam: -46
gang/is/willy-the-kid: -31
gang/laid/barrel: -25
gang/laid/bible: -69
gang/laid/binocular: -34
gang/laid/buffalo-rifle: -29
gang/laid/can-can: 10
gang/laid/canteen: -18
gang/laid/carabine: -6
gang/laid/conestoga: -58
gang/laid/derringer: -70
gang/laid/dynamite: 7
gang/laid/hideout: -1
gang/laid/howitzer: -10
gang/laid/iron-plate: -55
gang/laid/jail: 13
gang/laid/knife: -58
gang/laid/mustang: -10
gang/laid/pepperbox: -85
gang/laid/pony-express: 2
gang/laid/remington: -12
gang/laid/schofield: -10
gang/laid/scope: -2
gang/laid/sombrero: -70
gang/laid/ten-gallon-hat: -33
gang/laid/volcanic: 11
gang/laid/winchester: 3
gang/life: -31
gang/life of/apache-kid: 19
gang/life of/bart-cassidy: -23
gang/life of/belle-star: -9
gang/life of/bill-noface: 49
gang/life of/black-jack: -3
gang/life of/chuck-wengam: -10
gang/life of/doc-holyday: 0
gang/life of/elena-fuente: 14
gang/life of/greg-digger: 16
gang/life of/herb-hunter: -14
gang/life of/jose-delgado: 9
gang/life of/jourdonnais: -25
gang/life of/lucky-duke: 23
gang/life of/molly-stark: 0
gang/life of/pat-brennan: -30
gang/life of/paul-regret: -7
gang/life of/pixie-pete: 2
gang/life of/rose-doolan: 3
gang/life of/sean-mallory: -9
gang/life of/slab-the-killer: 13
gang/life of/suzy-lafayette: -21
gang/life of/tequila-joe: 17
gang/life of/vera-custer: 3
gang/life of/vulture-sam: -20
gang/life of/willy-the-kid: 1
gang/life/1: 15
gang/life/2: 12
gang/life/3: -6
gang/life/4: -8
gang/owed: 0
gang/size/0: 0
gang/size/1: 22
gang/size/2: 54
gang/size/3: -7
gang/size/4: -18
ghost/owed: 120
law/card of/apache-kid: -1
law/card of/bart-cassidy: 0
law/card of/belle-star: 0
law/card of/bill-noface: -3
law/card of/black-jack: -1
law/card of/chuck-wengam: -1
law/card of/doc-holyday: 2
law/card of/elena-fuente: -6
law/card of/greg-digger: -10
law/card of/herb-hunter: 8
law/card of/jose-delgado: 13
law/card of/jourdonnais: 1
law/card of/lucky-duke: -2
law/card of/molly-stark: 15
law/card of/pat-brennan: -1
law/card of/paul-regret: -6
law/card of/pixie-pete: 3
law/card of/rose-doolan: -2
law/card of/sean-mallory: -2
law/card of/slab-the-killer: 2
law/card of/suzy-lafayette: -4
law/card of/tequila-joe: 4
law/card of/vera-custer: 3
law/card of/vulture-sam: 0
law/card of/willy-the-kid: -2
law/holds/bang: -14
law/holds/barrel: -3
law/holds/beer: 2
law/holds/bible: -6
law/holds/binocular: -10
law/holds/brawl: -6
law/holds/buffalo-rifle: -31
law/holds/can-can: -46
law/holds/canteen: 7
law/holds/carabine: 4
law/holds/cat-balou: 0
law/holds/conestoga: 60
law/holds/derringer: 76
law/holds/dodge: 165
law/holds/duel: -1
law/holds/dynamite: -2
law/holds/gatling: -5
law/holds/general-store: 0
law/holds/hideout: -3
law/holds/howitzer: 89
law/holds/indians: -8
law/holds/iron-plate: -113
law/holds/jail: -7
law/holds/knife: -32
law/holds/missed: 16
law/holds/mustang: -6
law/holds/panic: 19
law/holds/pepperbox: -33
law/holds/pony-express: 217
law/holds/punch: 0
law/holds/rag-time: 0
law/holds/remington: 0
law/holds/saloon: 0
law/holds/schofield: 0
law/holds/scope: 1
law/holds/sombrero: -114
law/holds/springfield: -6
law/holds/stagecoach: 7
law/holds/ten-gallon-hat: -116
law/holds/tequila: -6
law/holds/volcanic: -2
law/holds/wells-fargo: 5
law/holds/whisky: -8
law/holds/winchester: 2
law/is/apache-kid: 136
law/is/bart-cassidy: -20
law/is/belle-star: -83
law/is/bill-noface: 158
law/is/black-jack: -44
law/is/chuck-wengam: -69
law/is/doc-holyday: -32
law/is/elena-fuente: -205
law/is/greg-digger: -14
law/is/herb-hunter: 142
law/is/jose-delgado: 296
law/is/jourdonnais: 10
law/is/lucky-duke: -16
law/is/molly-stark: 195
law/is/pat-brennan: -44
law/is/paul-regret: -142
law/is/pixie-pete: 172
law/is/rose-doolan: -2
law/is/sean-mallory: -283
law/is/slab-the-killer: 30
law/is/suzy-lafayette: 185
law/is/tequila-joe: -14
law/is/vera-custer: 125
law/is/vulture-sam: -40
law/is/willy-the-kid: -119
law/laid/barrel: 3
law/laid/bible: 136
law/laid/binocular: -55
law/laid/buffalo-rifle: 147
law/laid/can-can: 116
law/laid/canteen: 169
law/laid/carabine: 4
law/laid/conestoga: 274
law/laid/derringer: 224
law/laid/dynamite: -2
law/laid/hideout: -105
law/laid/howitzer: 199
law/laid/iron-plate: 32
law/laid/jail: -3
law/laid/knife: 126
law/laid/mustang: -10
law/laid/pepperbox: 111
law/laid/pony-express: 434
law/laid/remington: 5
law/laid/schofield: 11
law/laid/scope: 5
law/laid/sombrero: 42
law/laid/ten-gallon-hat: 9
law/laid/volcanic: -3
law/laid/winchester: 2
law/life of/apache-kid: 14
law/life of/bart-cassidy: 9
law/life of/belle-star: -15
law/life of/bill-noface: -47
law/life of/black-jack: 6
law/life of/chuck-wengam: 22
law/life of/doc-holyday: -8
law/life of/elena-fuente: -25
law/life of/greg-digger: -20
law/life of/herb-hunter: 21
law/life of/jose-delgado: 38
law/life of/jourdonnais: -4
law/life of/lucky-duke: 3
law/life of/molly-stark: 35
law/life of/pat-brennan: 1
law/life of/paul-regret: -12
law/life of/pixie-pete: 21
law/life of/rose-doolan: -19
law/life of/sean-mallory: -33
law/life of/slab-the-killer: -2
law/life of/suzy-lafayette: 8
law/life of/tequila-joe: 7
law/life of/vera-custer: 14
law/life of/vulture-sam: -5
law/life of/willy-the-kid: 2
law/may play/bible: 176
law/may play/binocular: -36
law/may play/brawl: -12
law/may play/buffalo-rifle: 170
law/may play/can-can: 159
law/may play/canteen: 178
law/may play/conestoga: 195
law/may play/derringer: 182
law/may play/dodge: 5
law/may play/hideout: -14
law/may play/howitzer: 177
law/may play/iron-plate: 153
law/may play/knife: 166
law/may play/pepperbox: 156
law/may play/pony-express: 237
law/may play/punch: 7
law/may play/rag-time: -7
law/may play/sombrero: 149
law/may play/springfield: -37
law/may play/ten-gallon-hat: 143
law/may play/tequila: -17
law/may play/whisky: -8
law/may use/bible: 0
law/may use/buffalo-rifle: 5
law/may use/can-can: 3
law/may use/canteen: 1
law/may use/conestoga: 6
law/may use/derringer: 0
law/may use/howitzer: -6
law/may use/iron-plate: 5
law/may use/knife: 2
law/may use/pepperbox: 1
law/may use/pony-express: 11
law/may use/sombrero: 2
law/may use/ten-gallon-hat: 1
law/owed: 20
next/abandoned-mine: 21
next/abandoned-mine/answer: 3
next/abandoned-mine/dead: 19
next/abandoned-mine/other card: 2
next/abandoned-mine/peril: 4
next/ambush: -18
next/ambush/answer: -7
next/ambush/dead: 12
next/ambush/other card: 1
next/ambush/peril: 8
next/blessing: 37
next/blessing/answer: 8
next/blessing/dead: 11
next/blessing/other card: 4
next/blessing/peril: -9
next/blood-brothers: 69
next/blood-brothers/answer: 12
next/blood-brothers/dead: 21
next/blood-brothers/other card: 2
next/blood-brothers/peril: 14
next/curse: -12
next/curse/answer: -7
next/curse/dead: 11
next/curse/other card: 0
next/curse/peril: -8
next/daltons: 37
next/daltons/answer: 8
next/daltons/dead: 9
next/daltons/other card: 4
next/daltons/peril: 0
next/dead-man: -87
next/dead-man/answer: -31
next/dead-man/dead: -133
next/dead-man/other card: -16
next/dead-man/peril: -18
next/doctor: -12
next/doctor/answer: -5
next/doctor/dead: 44
next/doctor/other card: -7
next/doctor/peril: 11
next/fistful-of-cards: 39
next/fistful-of-cards/answer: 3
next/fistful-of-cards/dead: 67
next/fistful-of-cards/other card: -261
next/fistful-of-cards/peril: 72
next/ghost-town: -78
next/ghost-town/answer: -9
next/ghost-town/dead: -58
next/ghost-town/other card: -8
next/ghost-town/peril: -13
next/gold-rush: 34
next/gold-rush/answer: -2
next/gold-rush/dead: 16
next/gold-rush/other card: 4
next/gold-rush/peril: 0
next/hangover: 11
next/hangover/answer: 4
next/hangover/dead: -3
next/hangover/other card: 0
next/hangover/peril: -4
next/hard-liquor: 5
next/hard-liquor/answer: 3
next/hard-liquor/dead: 6
next/hard-liquor/other card: 1
next/hard-liquor/peril: -2
next/high-noon: -50
next/high-noon/answer: 6
next/high-noon/dead: -42
next/high-noon/other card: -3
next/high-noon/peril: -204
next/judge: -4
next/judge/answer: 0
next/judge/dead: -8
next/judge/other card: -3
next/judge/peril: -2
next/lasso: -3
next/lasso/answer: -5
next/lasso/dead: -6
next/lasso/other card: 0
next/lasso/peril: -3
next/law-of-the-west: -2
next/law-of-the-west/answer: -5
next/law-of-the-west/dead: 10
next/law-of-the-west/other card: -1
next/law-of-the-west/peril: 2
next/peyote: -14
next/peyote/answer: 3
next/peyote/dead: 6
next/peyote/other card: -3
next/peyote/peril: 3
next/ranch: 89
next/ranch/answer: 9
next/ranch/dead: 45
next/ranch/other card: 9
next/ranch/peril: 1
next/reverend: 11
next/reverend/answer: 1
next/reverend/dead: 6
next/reverend/other card: 0
next/reverend/peril: -6
next/ricochet: 23
next/ricochet/answer: 0
next/ricochet/dead: 8
next/ricochet/other card: 0
next/ricochet/peril: 14
next/russian-roulette: -186
next/russian-roulette/answer: 95
next/russian-roulette/dead: -124
next/russian-roulette/other card: -15
next/russian-roulette/peril: -53
next/sermon: 29
next/sermon/answer: 1
next/sermon/dead: 15
next/sermon/other card: -1
next/sermon/peril: 2
next/shootout: 19
next/shootout/answer: 1
next/shootout/dead: 12
next/shootout/other card: -1
next/shootout/peril: 1
next/sniper: 26
next/sniper/answer: 1
next/sniper/dead: 14
next/sniper/other card: 2
next/sniper/peril: 7
next/thirst: -23
next/thirst/answer: 1
next/thirst/dead: 9
next/thirst/other card: -3
next/thirst/peril: -3
next/train-arrival: 71
next/train-arrival/answer: 6
next/train-arrival/dead: 28
next/train-arrival/other card: 5
next/train-arrival/peril: 6
next/vendetta: 37
next/vendetta/answer: 9
next/vendetta/dead: 17
next/vendetta/other card: 1
next/vendetta/peril: 10
now/abandoned-mine: 2
now/abandoned-mine/answer: -4
now/abandoned-mine/dead: 9
now/abandoned-mine/other card: 0
now/abandoned-mine/peril: 2
now/ambush: -44
now/ambush/answer: -8
now/ambush/dead: 3
now/ambush/other card: -3
now/ambush/peril: -5
now/blessing: 12
now/blessing/answer: 5
now/blessing/dead: 0
now/blessing/other card: 1
now/blessing/peril: -11
now/blood-brothers: 33
now/blood-brothers/answer: 5
now/blood-brothers/dead: 14
now/blood-brothers/other card: 0
now/blood-brothers/peril: 16
now/curse: 0
now/curse/answer: 0
now/curse/dead: 4
now/curse/other card: -1
now/curse/peril: -5
now/daltons: -13
now/daltons/answer: 3
now/daltons/dead: 1
now/daltons/other card: -1
now/daltons/peril: 7
now/dead-man: -101
now/dead-man/answer: -46
now/dead-man/dead: -192
now/dead-man/other card: -22
now/dead-man/peril: -16
now/doctor: -1
now/doctor/answer: 3
now/doctor/dead: 11
now/doctor/other card: -1
now/doctor/peril: 1
now/fistful-of-cards: 52
now/fistful-of-cards/answer: 45
now/fistful-of-cards/dead: 124
now/fistful-of-cards/other card: 50
now/fistful-of-cards/peril: 69
now/ghost-town: -84
now/ghost-town/answer: -11
now/ghost-town/dead: -95
now/ghost-town/other card: -7
now/ghost-town/peril: -32
now/gold-rush: -5
now/gold-rush/answer: 3
now/gold-rush/dead: 6
now/gold-rush/other card: -1
now/gold-rush/peril: 3
now/hangover: 11
now/hangover/answer: 1
now/hangover/dead: 9
now/hangover/other card: -1
now/hangover/peril: 7
now/hard-liquor: -5
now/hard-liquor/answer: 2
now/hard-liquor/dead: -7
now/hard-liquor/other card: 1
now/hard-liquor/peril: -3
now/high-noon: 27
now/high-noon/answer: 16
now/high-noon/dead: 28
now/high-noon/other card: 2
now/high-noon/peril: 8
now/judge: -17
now/judge/answer: -1
now/judge/dead: -3
now/judge/other card: -7
now/judge/peril: -2
now/lasso: -21
now/lasso/answer: -3
now/lasso/dead: -1
now/lasso/other card: -3
now/lasso/peril: 0
now/law-of-the-west: -12
now/law-of-the-west/answer: -1
now/law-of-the-west/dead: 1
now/law-of-the-west/other card: -4
now/law-of-the-west/peril: -6
now/peyote: 57
now/peyote/answer: 9
now/peyote/dead: 16
now/peyote/other card: 2
now/peyote/peril: 5
now/ranch: 22
now/ranch/answer: -2
now/ranch/dead: 33
now/ranch/other card: 9
now/ranch/peril: -4
now/reverend: -2
now/reverend/answer: -9
now/reverend/dead: 4
now/reverend/other card: 0
now/reverend/peril: 2
now/ricochet: -67
now/ricochet/answer: -10
now/ricochet/dead: -6
now/ricochet/other card: -5
now/ricochet/peril: 8
now/russian-roulette: 15
now/russian-roulette/answer: -3
now/russian-roulette/dead: 19
now/russian-roulette/other card: 0
now/russian-roulette/peril: -10
now/sermon: 17
now/sermon/answer: 6
now/sermon/dead: 8
now/sermon/other card: -1
now/sermon/peril: 0
now/shootout: -14
now/shootout/answer: -3
now/shootout/dead: 14
now/shootout/other card: -2
now/shootout/peril: 0
now/sniper: -13
now/sniper/answer: -1
now/sniper/dead: 9
now/sniper/other card: -1
now/sniper/peril: -2
now/thirst: 49
now/thirst/answer: 5
now/thirst/dead: 28
now/thirst/other card: 3
now/thirst/peril: 6
now/train-arrival: -60
now/train-arrival/answer: -13
now/train-arrival/dead: -15
now/train-arrival/other card: -8
now/train-arrival/peril: -9
now/vendetta: -23
now/vendetta/answer: 2
now/vendetta/dead: 5
now/vendetta/other card: -2
now/vendetta/peril: 3
outlaw/as/apache-kid: -10
outlaw/as/bart-cassidy: -42
outlaw/as/belle-star: 21
outlaw/as/bill-noface: -24
outlaw/as/black-jack: -30
outlaw/as/chuck-wengam: 10
outlaw/as/doc-holyday: 26
outlaw/as/elena-fuente: 29
outlaw/as/greg-digger: -47
outlaw/as/herb-hunter: 34
outlaw/as/jose-delgado: 3
outlaw/as/jourdonnais: -4
outlaw/as/lucky-duke: -86
outlaw/as/molly-stark: -7
outlaw/as/pat-brennan: -4
outlaw/as/paul-regret: 18
outlaw/as/pixie-pete: 19
outlaw/as/rose-doolan: 15
outlaw/as/sean-mallory: 27
outlaw/as/slab-the-killer: 32
outlaw/as/suzy-lafayette: -29
outlaw/as/tequila-joe: 1
outlaw/as/vera-custer: 4
outlaw/as/vulture-sam: 16
outlaw/as/willy-the-kid: -13
phase/1: 6
phase/2: 6
phase/3: 6
phase/4: 5
phase/5: -6
phase/6: -16
phase/7: 2
phase/8: 7
phase/9: -1
renegade/as/apache-kid: 13
renegade/as/bart-cassidy: 57
renegade/as/belle-star: -30
renegade/as/bill-noface: 25
renegade/as/black-jack: 41
renegade/as/chuck-wengam: -16
renegade/as/doc-holyday: -18
renegade/as/elena-fuente: -10
renegade/as/greg-digger: 32
renegade/as/herb-hunter: -46
renegade/as/jose-delgado: 1
renegade/as/jourdonnais: 10
renegade/as/lucky-duke: 98
renegade/as/molly-stark: 4
renegade/as/pat-brennan: 1
renegade/as/paul-regret: -16
renegade/as/pixie-pete: -11
renegade/as/rose-doolan: -13
renegade/as/sean-mallory: -13
renegade/as/slab-the-killer: -29
renegade/as/suzy-lafayette: 14
renegade/as/tequila-joe: 6
renegade/as/vera-custer: 1
renegade/as/vulture-sam: -28
renegade/as/willy-the-kid: 6
set/base: -194
set/base/gang: 146
set/dodge-city: 33
set/dodge-city/gang: 44
set/fistful: -75
set/fistful/gang: -55
set/high-noon: -106
set/high-noon/gang: -8
sheriff/as/apache-kid: 92
sheriff/as/bart-cassidy: 49
sheriff/as/belle-star: -45
sheriff/as/bill-noface: 41
sheriff/as/black-jack: 4
sheriff/as/chuck-wengam: -23
sheriff/as/doc-holyday: -23
sheriff/as/elena-fuente: -35
sheriff/as/greg-digger: -12
sheriff/as/herb-hunter: 58
sheriff/as/jose-delgado: 51
sheriff/as/jourdonnais: -12
sheriff/as/lucky-duke: 5
sheriff/as/molly-stark: 90
sheriff/as/pat-brennan: -18
sheriff/as/paul-regret: -33
sheriff/as/pixie-pete: 27
sheriff/as/rose-doolan: -37
sheriff/as/sean-mallory: -65
sheriff/as/slab-the-killer: -16
sheriff/as/suzy-lafayette: -69
sheriff/as/tequila-joe: 17
sheriff/as/vulture-sam: 32
sheriff/as/willy-the-kid: -26
sheriff/card: 40
sheriff/life: 50
sheriff/life/1: -14
sheriff/life/2: 28
sheriff/life/3: 22
sheriff/life/4: 4
sheriff/life/5: -21
trust: 555
trust/0: -35
trust/1: -16
trust/10: 6
trust/11: -19
trust/12: 35
trust/13: -1
trust/14: 6
trust/15: 26
trust/16: 39
trust/17: 12
trust/18: 18
trust/19: -14
trust/2: -2
trust/20: 11
trust/21: 0
trust/22: 0
trust/23: -36
trust/24: -7
trust/25: -21
trust/26: 16
trust/27: -55
trust/28: 172
trust/29: 22
trust/3: -153
trust/30: -101
trust/31: 13
trust/4: 24
trust/5: 13
trust/6: 51
trust/7: 9
trust/8: -15
trust/9: 6
