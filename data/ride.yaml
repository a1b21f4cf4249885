# The Long Ride. docs/ride.md says how these are used.
# A stored ride is its number plus its choices, so nothing here may change or be reordered once it is released.

# Danger is in points of about 0.1 in the log odds of winning a fight.
danger:
  member: 15
  card: 1.7  # in the gang's starting hands
  most: 85  # about that of four with full hands; no stop's usual danger counts as more, for skulls and pay
  # Beyond a plain member's.
  characters: {bart-cassidy: 3, herb-hunter: 3, greg-digger: 1, molly-stark: 1, suzy-lafayette: 1, doc-holyday: -1, lucky-duke: -1,
    elena-fuente: -2, paul-regret: -2, pixie-pete: -2, sean-mallory: -3, vera-custer: -3}

doctor: 90  # for one life
pay_for_danger: 5  # percent of the stop's bounty, for a point above or below its usual danger

# `danger` is the usual one, and each of `posters` is aimed so far from it. The usual poster shows so many `skulls`,
# and `goods` are for sale before the fight.
stops:
  - {danger: 34, posters: [-5, 0, 7], bounty: 200, skulls: 2}
  - {danger: 41, posters: [-7, 0, 7], bounty: 280, skulls: 2, goods: 4}
  - {danger: 47, posters: [-7, 0, 7], bounty: 320, skulls: 3, goods: 4}
  - {danger: 58, posters: [0, 6], bounty: 450, skulls: 4, goods: 4}
  - {danger: 60, posters: [-7, 0, 7], bounty: 380, skulls: 3, goods: 5, dodge_city: true}
  - {danger: 66, posters: [-7, 0, 7], bounty: 440, skulls: 3, goods: 5, dodge_city: true}
  - {danger: 76, posters: [0, 6], bounty: 1500, skulls: 4, goods: 5, dodge_city: true}

# From grade 0, the learners'. `danger` is added at every stop, `rest` is the life that a night heals, and `pay` is in percent.
grades:
  - {danger: -6, rest: 2, pay: 120}
  - {danger: 0, rest: 1, pay: 100}
  - {danger: 5.5, rest: 1, pay: 90}
  - {danger: 9.5, rest: 1, pay: 85}
  - {danger: 14, rest: 1, pay: 80}
  - {danger: 21.5, rest: 1, pay: 70}

# What each brings to the purse as the first Sheriff or Deputy, and asks for joining later. No boss is among them.
lawmen:
  bart-cassidy: {sheriff: 0, deputy: 0, fee: 320}
  black-jack: {sheriff: 50, deputy: 100, fee: 240}
  lucky-duke: {sheriff: 450, deputy: 150, fee: 200}
  paul-regret: {sheriff: 850, deputy: 250, fee: 80}
  rose-doolan: {sheriff: 450, deputy: 150, fee: 210}
  suzy-lafayette: {sheriff: 450, deputy: 150, fee: 210}
  willy-the-kid: {sheriff: 250, deputy: 100, fee: 250}
  bill-noface: {fee: 260}
  chuck-wengam: {fee: 240}
  elena-fuente: {fee: 40}
  herb-hunter: {fee: 230}
  molly-stark: {fee: 240}
  pixie-pete: {fee: 60}
  tequila-joe: {fee: 180}

# Each is that very card, which no gang starts with. One of Dodge City's is sold only where that set is in play.
goods:
  barrel: {card: barrel-KS, price: 200}
  mustang: {card: mustang-9H, price: 230}
  scope: {card: scope-AS, price: 230}
  volcanic: {card: volcanic-10C, price: 170}
  schofield: {card: schofield-JC, price: 120}
  remington: {card: remington-KC, price: 130}
  winchester: {card: winchester-8S, price: 140}
  bang: {card: bang-AS, price: 220}
  missed: {card: missed-2S, price: 180}
  beer: {card: beer-6H, price: 220}
  stagecoach: {card: stagecoach-9S, price: 320}
  wells-fargo: {card: wells-fargo-3H, price: 440}
  panic: {card: panic-AH, price: 260}
  cat-balou: {card: cat-balou-KH, price: 130}
  duel: {card: duel-QD, price: 330}
  indians: {card: indians-KD, price: 380}
  gatling: {card: gatling-10H, price: 420}
  jail: {card: jail-JS, price: 270, in_hand: true}
  hideout: {card: hideout-KD, price: 260}
  binocular: {card: binocular-10D, price: 160}
  iron-plate: {card: iron-plate-AD, price: 260}
  bible: {card: bible-10H, price: 330}
  derringer: {card: derringer-7S, price: 370}
  buffalo-rifle: {card: buffalo-rifle-QC, price: 240}
  howitzer: {card: howitzer-9S, price: 400}
  pony-express: {card: pony-express-QD, price: 370}
  springfield: {card: springfield-KS, price: 160}

# `fights` are where each may hang. Its local rule is an `event` in force, `night`, `wounds` that each of the gang starts with,
# or `arms`, which lists the table of each from the leader on. A boss has a `leader` and a `setting`, and at least `fewest` ride with him.
# A gang is `without` those whom its rule would make all but impossible to shoot.
posters:
  dry-gulch: {fights: [1], arms: [[schofield-KS]], danger: 0}
  saddle-sore: {fights: [1], wounds: 1, danger: -12}
  night-owls: {fights: [1, 2], night: true, danger: 1}
  powder-monkeys: {fights: [1, 2], arms: [[dynamite-2H]], danger: -2}
  jailbirds: {fights: [1, 3], arms: [[jail-10S], [jail-4H]], danger: -7}
  horse-thieves: {fights: [1, 2], arms: [[mustang-8H]], danger: 1}
  moonshiners: {fights: [2, 3], event: hangover, danger: -2}
  claim-jumpers: {fights: [2, 3], event: gold-rush, danger: -1}
  hotheads: {fights: [2, 3], event: shootout, danger: -2}
  false-preachers: {fights: [2, 3], event: reverend, danger: 5}
  well-poisoners: {fights: [3], event: thirst, danger: 2}
  hexed: {fights: [2, 3], event: curse, danger: -1}
  gun-runners: {fights: [3, 5], arms: [[carabine-AC], [schofield-KS]], danger: 0}
  choirboys: {fights: [3, 5], event: blessing, without: [jourdonnais], danger: -7}
  tin-men: {fights: [5, 6], arms: [[iron-plate-QS, sombrero-7C], [ten-gallon-hat-JD]], danger: 3}
  knife-throwers: {fights: [5], arms: [[knife-8H], [pepperbox-AH]], danger: -2}
  midnight-riders: {fights: [5], night: true, arms: [[mustang-5H], [mustang-8H]], danger: 1}
  bushwhackers: {fights: [5, 6], event: ambush, danger: -2}
  rustlers: {fights: [5, 6], event: lasso, without: [paul-regret], danger: 6}
  sharpshooters: {fights: [6], event: sniper, danger: -6}
  trick-shots: {fights: [6], event: ricochet, danger: 1}
  feuders: {fights: [6], event: vendetta, danger: -4}
  crooked-court: {fights: [6], event: judge, without: [paul-regret], danger: 5}
  lazarus: {fights: [6], event: dead-man, danger: 11}
  butcher: {fights: [4], leader: slab-the-killer, setting: mine, fewest: 3, event: ambush, arms: [[volcanic-10S]], danger: 2}
  ironsides: {fights: [4], leader: jourdonnais, setting: depot, fewest: 3, event: train-arrival, arms: [[barrel-QS]], danger: 2}
  undertaker: {fights: [4], leader: vulture-sam, setting: graveyard, event: dead-man, danger: 14}
  river-queen: {fights: [7], leader: belle-star, setting: riverboat, fewest: 4, event: vendetta, arms: [[remington-6D, mustang-5H], [can-can-JC], [pepperbox-AH]], danger: 3}
  good-doctor: {fights: [7], leader: doc-holyday, setting: mission, fewest: 4, event: high-noon, arms: [[carabine-5S, canteen-7H]], danger: 1}
  colonel: {fights: [7], leader: greg-digger, setting: fort, fewest: 4, event: shootout, arms: [[barrel-AC, carabine-5S], [barrel-QS]], danger: 1}
