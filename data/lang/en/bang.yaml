# The Lone Gunslinger.
bang:
  card:
    bang: BANG!
    missed: Missed!
    beer: Beer
    saloon: Saloon
    stagecoach: Stagecoach
    wells-fargo: Wells Fargo
    general-store: General Store
    panic: Panic!
    cat-balou: Cat Balou
    duel: Duel
    indians: Indians!
    gatling: Gatling
    barrel: Barrel
    scope: Scope
    mustang: Mustang
    jail: Jail
    dynamite: Dynamite
    volcanic: Volcanic
    schofield: Schofield
    remington: Remington
    carabine: Rev. Carabine
    winchester: Winchester
  rule:
    bang: Shoot at someone within your gun's reach. Unless they dodge, they lose 1 life. One a turn.
    missed: Dodges a shot at you. Keep it in your hand until then.
    beer: Heals 1 life. If you would die, you drink it at once. It does nothing when only two seats are alive.
    saloon: Everyone alive heals 1 life, the gang too.
    stagecoach: Draw two cards.
    wells-fargo: Draw three cards.
    general-store: One card is turned up for each living seat. Each takes one, starting with you.
    panic: Take a card from someone at distance 1. A gun does not help you reach.
    cat-balou: Throw away a card of anyone's, at any distance.
    duel: Challenge anyone. They discard a BANG!, then you, and so on. The first who does not loses 1 life.
    indians: Everyone else, friend or foe, discards a BANG! or loses 1 life.
    gatling: A shot at everyone else, friend or foe. It does not use up your one BANG!
    barrel: When you are shot at, the deck's top card is turned. A heart counts as a Missed!
    scope: Everyone is 1 nearer to you.
    mustang: You are 1 farther from everyone who aims at you.
    jail: Lock up anyone but the Sheriff. They lose their next turn, unless they turn up a heart.
    dynamite: "Its holder turns a card at the start of the turn. On 2 to 9 of spades it takes 3 lives; otherwise it moves on."
    volcanic: A gun that reaches only 1, but fires any number of BANG! cards in a turn.
    gun: A gun that reaches distance {reach}. It takes the place of the gun that you have.
  character:
    bart-cassidy: Bart Cassidy
    black-jack: Black Jack
    jourdonnais: Jourdonnais
    lucky-duke: Lucky Duke
    paul-regret: Paul Regret
    rose-doolan: Rose Doolan
    slab-the-killer: Slab the Killer
    suzy-lafayette: Suzy Lafayette
    vulture-sam: Vulture Sam
    willy-the-kid: Willy the Kid
  ability:
    bart-cassidy: Draws a card for each life that he loses and survives.
    black-jack: If the second card of his draw is a heart or a diamond, he draws a third.
    jourdonnais: Has a Barrel built in, on top of any real one.
    lucky-duke: Turns two cards for every Barrel, Jail or Dynamite, and goes by the luckier.
    paul-regret: Is 1 farther from everyone who aims at him, as if on a Mustang.
    rose-doolan: Everyone is 1 nearer to her, as if through a Scope.
    slab-the-killer: It takes two Missed! to dodge his BANG!
    suzy-lafayette: Draws a card whenever her hand is empty.
    vulture-sam: Takes all the cards of anyone who dies.
    willy-the-kid: Plays any number of BANG! cards in a turn.
  role:
    sheriff: Sheriff
    deputy: Deputy
    outlaw: Outlaw
    renegade: Renegade
  aim:
    sheriff: Yours to play, with 1 extra life. If the Sheriff dies, you lose.
    deputy: Yours to play. You can still win if the Deputy dies.
    outlaw: Goes for the Sheriff. A card that cannot reach him goes at the Deputy, and so does the rest of that turn.
    renegade: Goes for the Deputy, and for the Sheriff only once the Deputy is dead.
  life:
    one: "{count} life"
    other: "{count} lives"
  standing: Life {life} of {full}. Reach {reach}.
  distance: Distance {count}
  would-play: "With these cards, the script plays:"
  would-pass: "It plays none of these cards: you are out of their reach, or they are of no use just now."
  at: "{card} at {target}"
  lies:
    table: In play.
    hand: In the hand.
    pile: In the hand. A number on it is its place in the order of play, and a pale one means maybe.
  dead: Dead
  no-cards: No cards in hand
  deck-rule: "Cards left: {count}. Their order is the only secret in this game. When they run out, the discards are shuffled."
  deck-rule-night: "Cards left: {count}. When they run out, night falls: the discards are shuffled, and everyone in the gang heals 1 life."
  discards: "Cards in the discards: {count}."
  from-hand: A random card
  law-wins: The law wins!
  gang-wins: The gang wins
  test:
    barrel-passed: A heart! Safe behind the Barrel
    barrel-failed: No heart
    jail-passed: A heart! Out of Jail
    jail-failed: No heart. The turn is lost
    dynamite-passed: The fuse burns on
    dynamite-failed: It blows!
  shout:
    dodge: Missed!
    heal: +1 life
    wound:
      one: −{count} life
      other: −{count} lives
    death: "{seat} is dead!"
    reward: "Reward: 3 cards"
    penalty: Loses every card
    no-reward: No reward for the law
  in-reach: In reach · {count}
  too-far: Too far · {count}
  deck-title: The deck
  discards-title: The discards
  look-through: Click to look through the cards.
  deck-note: "Cards left: {count}, in an order that nobody knows. A test by {seat} finds a heart {heart} of the time, and sets off Dynamite {blast} of the time."
  discards-note: "Cards here: {count}, the latest first. They become the new deck when it runs out."
  odds:
    barrel: Just now it stops a shot {share} of the time.
    jail: Just now the chance of getting out is {share}.
    dynamite: Just now the chance that it blows is {share}.
  suit:
    S: "{rank} of spades"
    H: "{rank} of hearts"
    D: "{rank} of diamonds"
    C: "{rank} of clubs"
  announce:
    bart-cassidy: Draws a card for each wound
    black-jack: "Second card red: draws a third"
    jourdonnais: Built-in Barrel
    lucky-duke: "Tests: best of 2 cards"
    slab-the-killer: A BANG! takes two Missed!
    suzy-lafayette: "Empty hand: draws a card"
    vulture-sam: Takes the cards of the dead
    willy-the-kid: No limit on BANG!
    paul-regret: "1 farther from every attacker"
    rose-doolan: Sees everyone 1 nearer
  deputys-hand: The Deputy's hand

prompt:
  bang:
    watching: "{seat} is to move."
    pick: "Choose a character for this seat: {role}."
    pick-enemy: "Choose an enemy for this seat: {role}. The weaker, the better for you."
    play: Play a card, or end the turn.
    only-end: Nothing to play. End the turn.
    aim: "Choose a target for {card}."
    take: "Choose what {card} is for: a card in play, or a hand for a random card."
    discard:
      one: You may keep one card for each life. Discard {count} card.
      other: You may keep one card for each life. Discard {count} cards.
    dodge: "{card} from {target}. Play a Missed!, or take the wound."
    dodge-twice: "{card} from {target}. Play two Missed!, or take the wound."
    indians: "Indians! {seat} must discard a BANG!, or take the wound."
    duel: "A Duel with {target}! {seat} must discard a BANG!, or take the wound."
    store: "General Store: take one card from the middle of the table."
    give: "{card} from {target}: choose a card from your hand to give up."
    picking: Choosing characters
    turn-sheriff: "Your turn: Sheriff"
    turn-deputy: "Your turn: Deputy"
    attacked-sheriff: The Sheriff is attacked!
    attacked-deputy: The Deputy is attacked!
    asked-sheriff: Choose for the Sheriff
    asked-deputy: Choose for the Deputy
    shots-left: Reach {reach}. You may fire one BANG!
    shots-spent: Reach {reach}. Your BANG! is spent.
    shots-any: Reach {reach}. No limit on BANG!
    give-laid: "{card} from {target}: give up one of your ringed cards on the felt."
    reach: Your gun reaches distance {reach}.

    shots-too-far: Reach {reach}. The whole gang is too far.
why:
  only-an-answer: That card is not played in your turn. Keep it for when you are shot at.
  one-bang: Only one BANG! a turn, unless you have a Volcanic.
  already-laid: You already have a {card} on your table.
  dead: That one is already dead.
  panic-too-far: "Too far: distance {distance}, and Panic! reaches only 1."
  nothing-to-take: There is no card there to take.
  not-yourself: You cannot aim that at yourself.
  out-of-reach: "Out of reach: distance {distance}, your gun reaches {reach}."
  not-the-sheriff: Nobody jails the Sheriff.
  already-jailed: That one is already in Jail.
  no-target: There is nobody to play it on just now.
  not-yours: That card is the gang's. Yours are in the fan.
  too-far: "Too far: distance {distance}, and this reaches only {reach}."
  not-ready: That card can be used from the next turn on.
  muted: "{source}: that card does nothing just now."
  immune: "{source}: diamonds cannot touch that seat."
  cannot-pay: You do not hold enough cards to pay for that.
  used-up: That cannot be done again in this turn.
  last-life: You cannot give up your last life.
  dodge: That card does not stop a shot.
  indians: Only a BANG! drives off the Indians.
  duel: Only a BANG! answers in a Duel.
  give: Robbers take a blue card if there is one, and from your table before your hand.
  partners: Your partner plays that card in their own turn.
  in-play: That card is in play, and works by itself.
  jail-stays: Robbers leave the Jail where it is.
  store: Take a card from the middle of the table.
  which-card: "Choose what {target} loses: a ringed card, or the hand."

event:
  bang:
    pick: "{role}: {seat}."
    turn: "{seat}'s turn"
    draw: "{seat} draws {cards}."
    play: "{seat} plays {card}."
    play-at: "{seat} plays {card} at {target}."
    discard: "{seat} discards {card}."
    scrap: "{seat} puts the {card} away."
    answer: "{seat} answers with {card}."
    shot: "{seat} shoots at {target}."
    dodge: "{seat} is not hit."
    wound:
      one: "{seat} loses {count} life."
      other: "{seat} loses {count} lives."
    heal:
      one: "{seat} heals {count} life."
      other: "{seat} heals {count} lives."
    drink: "{seat} drinks a Beer to stay alive."
    death: "{seat} is dead."
    strip: "{seat} loses every card."
    inherit: "{seat} takes all the cards of {target}."
    reward: "{seat} killed an Outlaw, and draws 3 cards as a reward."
    penalty: "{seat} killed the Deputy, and must throw away every card."
    store: The General Store offers {cards}.
    take: "{seat} takes {card}."
    steal: "{seat} takes {card} from {target}."
    burn: "{seat} makes {target} discard {card}."
    test-barrel-passed: "{seat} turns a heart, and is safe behind cover."
    test-barrel-failed: "{seat} turns no heart, so the cover is no help."
    test-jail-passed: "{seat} turns a heart for the Jail."
    test-jail-failed: "{seat} turns no heart for the Jail."
    test-dynamite-passed: "{seat} turns a card: the Dynamite does not go off."
    test-dynamite-failed: "{seat} turns a low spade for the Dynamite."
    freed: "{seat} breaks out of Jail."
    jailed: "{seat} loses a turn in Jail."
    explode: The Dynamite blows up on {seat}!
    pass-dynamite: The Dynamite passes to {target}.
    shuffle: The discards are shuffled into a new deck.
    night: Night falls. The discards are shuffled, and the gang heals.
    new-event: "A new event: {event}."
    over-gang-dead: The last of the gang is dead, and the Sheriff still stands.
    over-sheriff-dead: The Sheriff is dead.
    ability: "{seat} · {gist}"
    no-reward: "{seat} gets no reward: in the solo game, only the gang draws cards for killing an Outlaw."

# Each is a heading, and then its text.
diagram:
  bang:
    distance: "An example\nWith a Schofield, the Sheriff reaches 2: the seats with a crosshair. The Mustang takes its owner from 2 to 3, out of reach."
    script: "An example\nA wounded Outlaw has nobody in reach, so the BANG! must wait for the Schofield. Then comes the Beer. The Missed! is kept as an answer."
    top: top
    bottom: bottom

rules:
  bang:
    goal: |-
      The goal
      You play the Sheriff and the Deputy: the law. Three Outlaws and a Renegade, the gang, follow a fixed script. You win when the whole gang is dead, and lose the moment the Sheriff dies. Every card in every hand is face up. Only the order of the deck is unknown.
    turn: |-
      A turn
      First any Dynamite on your table is tested, then any Jail. Draw two cards. Play as many as you like, but only one BANG! Last, discard until you hold no more cards than you have lives. A brown card works once; a blue one stays on your table, one of each name and one gun.
    distance: |-
      Distance and reach
      Count the living seats to your target, the short way round: a neighbour is at distance 1. Their Mustang adds 1, and your Scope takes 1 off. A BANG! needs a target within your gun's reach, which is 1 with no gun. Panic! needs distance 1, whatever your gun.
    shots: |-
      Shots, wounds and Beer
      A shot takes 1 life unless it is dodged. Barrels are tried first, and then you may play a Missed! At 0 lives you drink your Beers to get back to 1, if more than two seats are alive. Otherwise you die. Nobody heals above the life that they began with.
    script: |-
      Reading the gang's piles
      A gang hand is a pile, and new cards go on top, at the right. The seat looks from the top, plays the first card that its script allows, and looks again until none is allowed. It discards from the bottom. Numbers on the cards show the order, and the banner says who is attacked.
    enemies: |-
      Whom the gang attacks
      An Outlaw goes for the Sheriff, or for the Deputy if the Sheriff is out of reach, and having shot at the Deputy stays on him for that turn. The Renegade attacks only the Deputy while the Deputy lives. Indians!, Gatling and Dynamite are always played, whoever gets hurt.
    habits: |-
      The gang's habits
      They always answer Indians! and Duels, and dodge a shot if they hold enough Missed! They drink when wounded, take up a gun that reaches farther, and jail the Deputy. When they rob you, you choose what to give: from your table first, then a blue card from your hand, then any card.
    deaths: |-
      Deaths and advice
      One of the gang who kills an Outlaw draws 3 cards; the law gets no reward. A Sheriff who kills the Deputy loses every card. Deal with the Outlaws first, since the Renegade leaves the Sheriff alone while the Deputy lives. And take heart: a first game is usually lost.
intent:
  title: "{seat}'s plan"
  coming-title: What is coming
  rule: This goes by the cards on the table now. Each seat first draws new ones, which may change it.
  none: No attack with these
  at-sheriff: "At the Sheriff: {what}"
  at-deputy: "At the Deputy: {what}"
  at-all: "At everyone: {what}"
  shots:
    one: "{count} shot"
    other: "{count} shots"
  many:
    one: "{count} attack"
    other: "{count} attacks"
  maybe: maybe {what}
  depends: "{what}, depending on {causes}"
  on-draw: a card yet to be drawn
  on-test: how a test turns out
  on-choice: what you choose
  coming-sheriff: The Sheriff faces {what}
  coming-deputy: The Deputy faces {what}
  up-to: Up to {what}
  maybe-tag: maybe
  maybe-too: maybe also {what}
  pat-brennan: Theft
  hard-liquor: Drink
slip:
  no-heal: "{card} would do nothing for you: there is no lost life for it to heal."
  two-left: "{card} does nothing when only two seats are alive."
  worse-gun: "{card} is no better than the {cards} that it would replace."
  partner: "{target} is on your side. Play {card} there all the same?"
  partner-too: "{card} strikes your side too, and {target} holds nothing to answer it."
  own-card: This takes your own {card} off the table.
  helps-the-gang: "{card} would only help {target}, who is one of the gang."
  too-few: This shot takes {count} answers, and you have fewer. The card would be wasted.
  last-life: This wound would kill {seat}, and you can stop it.
  partner-robbed: "{card} strikes your side too: {target} will lose a card."
  partner-answers: "{card} strikes your side too: it may cost {target} a card or a life."
  unplayed: You still have something worth playing. End the turn all the same?
  unanswered: You hold an answer to this. Let it through all the same?
