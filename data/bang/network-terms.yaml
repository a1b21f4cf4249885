# Each term of game/bang/bots/terms.py, in thousandths of log odds. Written by tools/train_bang.
deputy/as/lucky-duke: -2
deputy/as/sean-mallory: 4
deputy/as/vulture-sam: -1
deputy/card: 0
deputy/life: -1
deputy/life/1: 0
deputy/life/2: 1
deputy/life/3: -1
deputy/life/4: 0
events left/8: 0
events left/9: -1
gang/card: -1
gang/card of/apache-kid: 0
gang/card of/bart-cassidy: 0
gang/card of/bill-noface: 0
gang/card of/black-jack: 0
gang/card of/chuck-wengam: 0
gang/card of/jourdonnais: 0
gang/card of/pat-brennan: 0
gang/card of/sean-mallory: 0
gang/card of/slab-the-killer: 0
gang/card of/vera-custer: 0
gang/card of/willy-the-kid: 1
gang/holds/bang: 0
gang/holds/barrel: 0
gang/holds/beer: 1
gang/holds/binocular: 0
gang/holds/buffalo-rifle: 0
gang/holds/can-can: 0
gang/holds/canteen: -1
gang/holds/carabine: 0
gang/holds/cat-balou: 0
gang/holds/derringer: 0
gang/holds/dodge: -1
gang/holds/duel: 0
gang/holds/dynamite: 0
gang/holds/general-store: 0
gang/holds/indians: 0
gang/holds/iron-plate: 0
gang/holds/jail: 0
gang/holds/missed: 0
gang/holds/mustang: 0
gang/holds/panic: 0
gang/holds/pepperbox: -1
gang/holds/pony-express: 0
gang/holds/remington: 0
gang/holds/saloon: 0
gang/holds/schofield: 0
gang/holds/sombrero: 0
gang/holds/springfield: 0
gang/holds/stagecoach: 0
gang/holds/ten-gallon-hat: 0
gang/holds/tequila: -2
gang/holds/volcanic: 0
gang/holds/wells-fargo: 0
gang/holds/winchester: 0
gang/is/apache-kid: -7
gang/is/bart-cassidy: -1
gang/is/bill-noface: -4
gang/is/black-jack: -4
gang/is/chuck-wengam: -7
gang/is/jourdonnais: 10
gang/is/pat-brennan: -6
gang/is/sean-mallory: -4
gang/is/slab-the-killer: 1
gang/is/vera-custer: 0
gang/is/willy-the-kid: 20
gang/laid/barrel: 0
gang/laid/binocular: 2
gang/laid/buffalo-rifle: 0
gang/laid/can-can: 0
gang/laid/canteen: 0
gang/laid/carabine: 0
gang/laid/derringer: 0
gang/laid/dynamite: 0
gang/laid/hideout: -2
gang/laid/howitzer: 0
gang/laid/iron-plate: 0
gang/laid/jail: 0
gang/laid/knife: -1
gang/laid/mustang: 0
gang/laid/pepperbox: -2
gang/laid/pony-express: 0
gang/laid/remington: 0
gang/laid/schofield: 0
gang/laid/scope: 0
gang/laid/sombrero: 3
gang/laid/ten-gallon-hat: -2
gang/laid/volcanic: 0
gang/laid/winchester: 0
gang/life: 0
gang/life of/apache-kid: -1
gang/life of/bart-cassidy: 0
gang/life of/bill-noface: 0
gang/life of/black-jack: -1
gang/life of/chuck-wengam: -1
gang/life of/jourdonnais: 1
gang/life of/pat-brennan: 0
gang/life of/sean-mallory: 0
gang/life of/slab-the-killer: 0
gang/life of/vera-custer: 0
gang/life of/willy-the-kid: 3
gang/life/1: 1
gang/life/2: -1
gang/life/3: -1
gang/life/4: 1
gang/owed: 0
gang/size/1: 3
gang/size/3: 2
gang/size/4: -2
ghost/owed: 120
law/card of/bart-cassidy: 0
law/card of/bill-noface: 0
law/card of/jose-delgado: 0
law/card of/lucky-duke: 0
law/card of/sean-mallory: 0
law/card of/vulture-sam: 0
law/holds/bang: -1
law/holds/barrel: 0
law/holds/beer: 0
law/holds/bible: -8
law/holds/brawl: 0
law/holds/buffalo-rifle: -36
law/holds/can-can: -50
law/holds/canteen: 6
law/holds/carabine: 0
law/holds/cat-balou: 0
law/holds/conestoga: 55
law/holds/derringer: 76
law/holds/dodge: 160
law/holds/duel: 0
law/holds/gatling: 0
law/holds/general-store: 0
law/holds/howitzer: 90
law/holds/indians: 0
law/holds/iron-plate: -120
law/holds/jail: 0
law/holds/knife: -36
law/holds/missed: 0
law/holds/panic: 0
law/holds/pepperbox: -36
law/holds/pony-express: 216
law/holds/punch: 0
law/holds/rag-time: 0
law/holds/remington: 0
law/holds/saloon: 0
law/holds/sombrero: -120
law/holds/springfield: 0
law/holds/stagecoach: 0
law/holds/ten-gallon-hat: -120
law/holds/tequila: 0
law/holds/volcanic: 0
law/holds/whisky: 0
law/holds/winchester: 0
law/is/bart-cassidy: -7
law/is/bill-noface: 20
law/is/jose-delgado: -4
law/is/lucky-duke: -7
law/is/sean-mallory: 15
law/is/vulture-sam: -4
law/laid/barrel: 0
law/laid/bible: 160
law/laid/buffalo-rifle: 122
law/laid/can-can: 100
law/laid/canteen: 180
law/laid/carabine: 0
law/laid/conestoga: 250
law/laid/derringer: 280
law/laid/dynamite: 0
law/laid/hideout: 1
law/laid/howitzer: 300
law/laid/iron-plate: 1
law/laid/jail: 0
law/laid/knife: 120
law/laid/mustang: 0
law/laid/pepperbox: 120
law/laid/pony-express: 480
law/laid/remington: 0
law/laid/schofield: 0
law/laid/scope: 0
law/laid/sombrero: 0
law/laid/ten-gallon-hat: 1
law/laid/winchester: 0
law/life of/bart-cassidy: -1
law/life of/bill-noface: 3
law/life of/jose-delgado: -1
law/life of/lucky-duke: -1
law/life of/sean-mallory: 1
law/life of/vulture-sam: 0
law/may play/bible: 168
law/may play/brawl: 0
law/may play/buffalo-rifle: 156
law/may play/can-can: 150
law/may play/canteen: 174
law/may play/conestoga: 195
law/may play/derringer: 204
law/may play/dodge: 0
law/may play/howitzer: 210
law/may play/iron-plate: 120
law/may play/knife: 156
law/may play/pepperbox: 156
law/may play/pony-express: 264
law/may play/punch: 0
law/may play/rag-time: 0
law/may play/sombrero: 120
law/may play/springfield: 0
law/may play/ten-gallon-hat: 120
law/may play/tequila: 0
law/may use/buffalo-rifle: 0
law/may use/derringer: 0
law/may use/howitzer: 0
law/may use/iron-plate: 0
law/owed: 0
next/blessing: 0
next/blessing/dead: 0
next/blessing/other card: 0
next/blessing/peril: 0
next/blood-brothers: -1
next/blood-brothers/other card: 0
next/blood-brothers/peril: 0
next/daltons: 0
next/daltons/answer: 0
next/daltons/other card: 0
next/fistful-of-cards/other card: -300
next/high-noon/peril: -200
next/judge: -1
next/judge/other card: 0
next/judge/peril: 0
next/russian-roulette/answer: 80
next/shootout: 0
next/shootout/answer: 0
next/shootout/other card: 0
next/shootout/peril: 0
next/sniper: 0
next/sniper/answer: 0
next/sniper/other card: 0
next/thirst: 0
next/thirst/answer: 0
next/thirst/other card: 0
next/thirst/peril: 0
next/train-arrival: 0
next/train-arrival/answer: 0
next/train-arrival/other card: 0
now/blood-brothers: 0
now/blood-brothers/answer: 0
now/blood-brothers/other card: 0
now/blood-brothers/peril: 0
now/daltons: 0
now/daltons/answer: 0
now/daltons/other card: 0
now/daltons/peril: 0
now/judge: 0
now/judge/dead: 0
now/judge/other card: 0
now/judge/peril: 0
now/sniper: -1
now/sniper/other card: 0
now/sniper/peril: 0
now/thirst: 0
now/thirst/answer: 0
now/thirst/other card: 0
now/train-arrival: 0
now/train-arrival/answer: 0
now/train-arrival/other card: 0
outlaw/as/bart-cassidy: 0
outlaw/as/bill-noface: -1
outlaw/as/black-jack: -1
outlaw/as/chuck-wengam: -2
outlaw/as/jourdonnais: 2
outlaw/as/pat-brennan: -1
outlaw/as/slab-the-killer: 0
outlaw/as/vera-custer: 0
phase/1: 0
phase/2: 0
phase/3: 0
phase/4: 0
phase/5: 0
phase/6: 0
phase/7: 0
phase/8: 0
renegade/as/apache-kid: -2
renegade/as/sean-mallory: -1
renegade/as/willy-the-kid: 5
set/base: -391
set/base/gang: -2
set/dodge-city: 9
set/dodge-city/gang: -2
set/fistful: -11
set/fistful/gang: -42
set/high-noon: -11
set/high-noon/gang: -42
sheriff/as/bart-cassidy: -2
sheriff/as/bill-noface: 5
sheriff/as/jose-delgado: -1
sheriff/card: 0
sheriff/life: 10
sheriff/life/1: 0
sheriff/life/2: 0
sheriff/life/3: 0
sheriff/life/4: 1
sheriff/life/5: 0
trust: 563
trust/0: 1
trust/1: 0
trust/10: 0
trust/11: 0
trust/12: 2
trust/13: 0
trust/14: 0
trust/15: 0
trust/16: 0
trust/17: 0
trust/18: 0
trust/19: 0
trust/2: 0
trust/20: 0
trust/21: 0
trust/22: 0
trust/23: 0
trust/24: 0
trust/25: 0
trust/26: 0
trust/27: 0
trust/28: 2
trust/29: 3
trust/3: 1
trust/30: 1
trust/31: 0
trust/4: 0
trust/5: 0
trust/6: 1
trust/7: 0
trust/8: 1
trust/9: 0
