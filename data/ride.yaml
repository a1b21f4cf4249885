# The Long Ride. docs/ride.md says how these are used.
# A stored ride is its number plus its choices, so nothing here may change or be reordered once it is released.

# Danger is in points of about 0.1 in the log odds of winning a fight.
danger:
  member: 13
  card: 1.3  # in the gang's starting hands
  characters: {willy-the-kid: 3, slab-the-killer: 3, jourdonnais: 2, bart-cassidy: 1}  # beyond a plain member's

doctor: 60  # for one life
pay_for_danger: 20  # a point above or below the stop's usual danger

# `danger` is the usual one, and each of `posters` is aimed so far from it. `goods` are for sale before the fight.
stops:
  - {danger: 32, posters: [-5, 0, 7], bounty: 400}
  - {danger: 38, posters: [-7, 0, 7], bounty: 450, goods: 4}
  - {danger: 44, posters: [-7, 0, 7], bounty: 500, goods: 4}
  - {danger: 54, posters: [-3, 4], bounty: 800, goods: 4}
  - {danger: 56, posters: [-7, 0, 7], bounty: 600, goods: 5, dodge_city: true}
  - {danger: 61, posters: [-7, 0, 7], bounty: 700, goods: 5, dodge_city: true}
  - {danger: 68, posters: [-3, 4], bounty: 1500, goods: 5, dodge_city: true}

# From grade 0, the learners'. `danger` is added at every stop, `rest` is the life that a night heals, and `pay` is in percent.
grades:
  - {danger: -5, rest: 2, pay: 120}
  - {danger: 0, rest: 1, pay: 100}
  - {danger: 4, rest: 1, pay: 100}
  - {danger: 8, rest: 1, pay: 90}
  - {danger: 12, rest: 1, pay: 80}
  - {danger: 16, rest: 1, pay: 70}

# What each brings to the purse as the first Sheriff or Deputy, and asks for joining later. No boss is among them.
lawmen:
  bart-cassidy: {sheriff: 50, deputy: 50, fee: 200}
  black-jack: {sheriff: 50, deputy: 50, fee: 200}
  lucky-duke: {sheriff: 150, deputy: 150, fee: 100}
  paul-regret: {sheriff: 100, deputy: 100, fee: 150}
  rose-doolan: {sheriff: 50, deputy: 50, fee: 200}
  suzy-lafayette: {sheriff: 50, deputy: 50, fee: 200}
  willy-the-kid: {sheriff: 0, deputy: 0, fee: 300}
  bill-noface: {fee: 200}
  chuck-wengam: {fee: 250}
  elena-fuente: {fee: 200}
  herb-hunter: {fee: 250}
  molly-stark: {fee: 200}
  pixie-pete: {fee: 250}
  tequila-joe: {fee: 200}

# Each is that very card, which no gang starts with. One of Dodge City's is sold only where that set is in play.
goods:
  barrel: {card: barrel-KS, price: 300}
  mustang: {card: mustang-9H, price: 250}
  scope: {card: scope-AS, price: 200}
  volcanic: {card: volcanic-10C, price: 300}
  schofield: {card: schofield-JC, price: 150}
  remington: {card: remington-KC, price: 250}
  winchester: {card: winchester-8S, price: 300}
  bang: {card: bang-AS, price: 100}
  missed: {card: missed-2S, price: 150}
  beer: {card: beer-6H, price: 150}
  stagecoach: {card: stagecoach-9S, price: 250}
  wells-fargo: {card: wells-fargo-3H, price: 400}
  panic: {card: panic-AH, price: 150}
  cat-balou: {card: cat-balou-KH, price: 150}
  duel: {card: duel-QD, price: 200}
  indians: {card: indians-KD, price: 400}
  gatling: {card: gatling-10H, price: 450}
  jail: {card: jail-JS, price: 200, in_hand: true}
  hideout: {card: hideout-KD, price: 250}
  binocular: {card: binocular-10D, price: 200}
  iron-plate: {card: iron-plate-AD, price: 150}
  bible: {card: bible-10H, price: 250}
  derringer: {card: derringer-7S, price: 250}
  buffalo-rifle: {card: buffalo-rifle-QC, price: 200}
  howitzer: {card: howitzer-9S, price: 450}
  pony-express: {card: pony-express-QD, price: 400}
  springfield: {card: springfield-KS, price: 150}

# `fights` are where each may hang. Its local rule is an `event` in force, `night`, `wounds` that each of the gang starts with,
# or `arms`, which lists the table of each from the leader on. A boss has a `leader` and a `setting`, and at least `fewest` ride with him.
posters:
  dry-gulch: {fights: [1], arms: [[schofield-KS]], danger: 1}
  saddle-sore: {fights: [1], wounds: 1, danger: -8}
  night-owls: {fights: [1, 2], night: true, danger: 0}
  powder-monkeys: {fights: [1, 2], arms: [[dynamite-2H]], danger: -1}
  jailbirds: {fights: [1, 3], arms: [[jail-10S], [jail-4H]], danger: -3}
  horse-thieves: {fights: [1, 2], arms: [[mustang-8H]], danger: 1}
  moonshiners: {fights: [2, 3], event: hangover, danger: 0}
  claim-jumpers: {fights: [2, 3], event: gold-rush, danger: 0}
  hotheads: {fights: [2, 3], event: shootout, danger: 0}
  false-preachers: {fights: [2, 3], event: reverend, danger: 0}
  well-poisoners: {fights: [3], event: thirst, danger: 0}
  hexed: {fights: [2, 3], event: curse, danger: 0}
  gun-runners: {fights: [3, 5], arms: [[carabine-AC], [schofield-KS]], danger: 3}
  choirboys: {fights: [3, 5], event: blessing, danger: 0}
  tin-men: {fights: [5, 6], arms: [[iron-plate-QS, sombrero-7C], [ten-gallon-hat-JD]], danger: 4}
  knife-throwers: {fights: [5], arms: [[knife-8H], [pepperbox-AH]], danger: 3}
  midnight-riders: {fights: [5], night: true, arms: [[mustang-5H], [mustang-8H]], danger: 3}
  bushwhackers: {fights: [5, 6], event: ambush, danger: 0}
  rustlers: {fights: [5, 6], event: lasso, danger: 3}
  sharpshooters: {fights: [6], event: sniper, danger: 0}
  trick-shots: {fights: [6], event: ricochet, danger: 1}
  feuders: {fights: [6], event: vendetta, danger: 2}
  crooked-court: {fights: [6], event: judge, danger: -2}
  lazarus: {fights: [6], event: dead-man, danger: 4}
  butcher: {fights: [4], leader: slab-the-killer, setting: mine, fewest: 3, event: abandoned-mine, arms: [[carabine-AC]], danger: 2}
  ironsides: {fights: [4], leader: jourdonnais, setting: depot, fewest: 3, event: train-arrival, arms: [[barrel-QS]], danger: 3}
  undertaker: {fights: [4], leader: vulture-sam, setting: graveyard, fewest: 3, event: ghost-town, danger: 8}
  river-queen: {fights: [7], leader: belle-star, setting: riverboat, fewest: 4, event: vendetta, arms: [[remington-6D, mustang-5H]], danger: 4}
  good-doctor: {fights: [7], leader: doc-holyday, setting: mission, fewest: 4, event: high-noon, arms: [[carabine-5S, canteen-7H]], danger: 0}
  colonel: {fights: [7], leader: greg-digger, setting: fort, fewest: 4, event: fistful-of-cards, arms: [[barrel-AC, carabine-5S], [barrel-QS]], danger: 6}
