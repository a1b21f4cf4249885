# The Long Ride.
button:
  ride: The Long Ride
unfinished:
  ride: Starting this one ends the ride that is under way. The fights that you won stay in your records.
give-up:
  ride: The whole ride ends here. The fights that you won stay in your records.
ride:
  title: The Long Ride
  pitch: One posse, seven fights, and one loss ends it. Choose your quarry, spend the bounty, and ride on.
  caption: The Long Ride, fight {number}
  number: Ride {number}
  money: "${amount}"
  grade: Grade {number}
  learner: Learner
  locked: Finish a ride at grade {number} to open this one.
  grade-note:
    learner: "For learning: you may undo, even a loss. The gangs are weaker, bounties pay {pay}, and a night's rest heals {life}."
    first: "The real thing: no undo, though you may ask for hints. Bounties pay {pay}, and a night's rest heals {life}."
    harder: "The gangs are stronger than at the grade before, and there is no undo. Bounties pay {pay}, and a night's rest heals {life}."
  richest: "Rides at this grade: {count}. The richest that you finished earned {money}."
  furthest: "Rides at this grade: {count}. The furthest reached fight {number}."
  any-number: Ride number, if any
  number-note: Leave it empty for a new ride. A friend's number gives you the same choices and the same deals.
  not-a-number: A ride's number has up to {most} digits.
  start: Saddle up
  continue: "Continue: fight {number}"
  another: New ride
  at-grade: Ride at grade {number}
  same: Same ride again
  last-table: The last fight
  menu-rule: The ride is saved after every choice.
  no-undo: There is no undo on a ride, except at the learner's grade.
  stop:
    1: Tumbledown Ranch
    2: Mudcat Ford
    3: Copper Hill
    4: Black Mesa
    5: Longhorn
    6: Echo Canyon
    7: The Border
  choose-sheriff: Choose your Sheriff. If the Sheriff falls, the ride is over.
  choose-deputy: Choose your Deputy. You play both.
  replace: You need a new Deputy before you ride on.
  brings: Brings {money} to the purse
  brings-nothing: Brings no money
  volunteers: Rides for nothing
  asks: Asks {money}
  swear-in: Pin on the star
  carries: Starts every fight with
  on-table: Starts in play
  in-hand: Starts in the hand
  on-table-rule: It is in play at the start of every fight.
  in-hand-rule: It is an extra card in the hand at the start of every fight.
  store: The store. What you buy comes back in every fight, for as long as its owner lives.
  buy-for: Buy it for the
  sold-sheriff: The Sheriff has it
  sold-deputy: The Deputy has it
  replaces: "A lawman carries one gun, so this one is given up: {card}."
  doctor: The doctor
  doctor-rule: Heals 1 life for {money}. Each life is also a card in the next opening hand.
  heal-sheriff: Heal the Sheriff
  heal-deputy: Heal the Deputy
  hire: "Hire as Deputy: {money}"
  hire-rule: Joins at full life, and takes over the star and the goods. Your present Deputy goes home.
  hired: Your new Deputy
  why:
    money: Not enough money
    unhurt: No wound to heal.
    hired: You have just hired a Deputy.
    full: A lawman carries no more than {count} goods.
  take-back: "Take back: {what}"
  to-posters: To the wanted posters
  to-store: Back to the store
  other-posters: The other posters
  board: Choose a poster to read. The more dangerous the gang, the more it pays.
  wanted: WANTED
  gang-of: Gang of {count}
  danger: Danger
  bounty: Bounty
  local-rule: The local rule
  armed: Ready for you
  jailed: Behind bars
  armed-rule: "The gang starts with this in play: {cards}."
  wounded: Wounded
  wounded-rule: Each of the gang starts {count} life short.
  new: New
  seats: Who sits where
  ride-in: Ride in
  ride-on: Collect {money}
  story: End of the trail
  arriving: "{place}: fight {number} of {total}"
  into-town: Into town
  paid: "{gang}: {money} collected"
  rested: The posse has slept, and has no wound left.
  still-hurt: "A night's rest heals {life}. The other wounds stay, unless you pay the doctor."
  fallen: "{seat} lies buried with the Deputy's goods, and must be replaced."
  news:
    events: "New from here: a poster may name an event. It changes one rule for the whole fight, for the gang as for you, and stays in sight at the top of the table."
    boss: Two bosses hold this country, each on ground of their own. Bring down either one, and the trail is open.
    last: "The last fight, against a boss. Spend all that you have: it is the bounties that count, and not what is left in the purse."
    dodge-city: "New from here: Dodge City's cards and characters. A green card is laid in play, is ready from the next turn, and works once. Some brown cards cost one more card from your hand. Each is explained as you meet it."
  first-met: "New: {card}. {rule}"
  finished: You have ridden the whole trail!
  lost: "The ride ends here: {place}"
  lost-note: The same ride has the same posters and goods, so another try can take another way.
  opens: Grade {number} is open to you.
  top-grade: There is no harder grade. They will sing of this one.
  earned: "Bounties: {money}"
  line: "Sixgun Saloon, Long Ride {number}, {grade}: {won} of {total} fights, {money}."
  copy: Copy for a friend
  copied: Copied
  not-copied: No clipboard here
  poster:
    dry-gulch: The Dry Gulch Gang
    saddle-sore: The Saddle-Sore
    night-owls: The Night Owls
    powder-monkeys: The Powder Monkeys
    jailbirds: The Jailbirds
    horse-thieves: The Horse Thieves
    moonshiners: The Moonshiners
    claim-jumpers: The Claim Jumpers
    hotheads: The Hotheads
    false-preachers: The False Preachers
    well-poisoners: The Well Spoilers
    hexed: The Hexed
    gun-runners: The Gun Runners
    choirboys: The Choirboys
    tin-men: The Stovepipes
    knife-throwers: The Circus Runaways
    midnight-riders: The Midnight Riders
    bushwhackers: The Bushwhackers
    rustlers: The Rustlers
    sharpshooters: The Sharpshooters
    trick-shots: The Trick Shots
    feuders: The Feuding Clan
    crooked-court: The Crooked Court
    lazarus: The Lazarus Gang
    butcher: The Butcher of the Mine
    ironsides: Old Ironsides
    undertaker: The Undertaker
    river-queen: The River Queen
    good-doctor: The Good Doctor
    colonel: The Colonel
  crime:
    dry-gulch: For holding up the mail coach, and reading the letters.
    saddle-sore: For robbing a bank that shot back.
    night-owls: For emptying every henhouse between dusk and dawn.
    powder-monkeys: For opening a safe, and the three houses next to it.
    jailbirds: For a jailbreak that is only half done.
    horse-thieves: For taking the judge's horse, with the judge still on it.
    moonshiners: For a brew that the whole county is still sleeping off.
    claim-jumpers: For striking gold in other people's saddlebags.
    hotheads: For shooting first, and then shooting again.
    false-preachers: For closing the saloon, and leaving with the collection.
    well-poisoners: For salting every well, and then selling water.
    hexed: For robbing a grave that asked them not to.
    gun-runners: For selling the army its own rifles, and keeping the best.
    choirboys: For stealing the church bell during the service.
    tin-men: For taking every stove in town, and wearing them.
    knife-throwers: For an act from which no volunteer has come back.
    midnight-riders: For eleven raids, and nobody has seen a face.
    bushwhackers: For being behind every rock on the canyon road.
    rustlers: For roping whatever is not nailed down.
    sharpshooters: For shooting the weathercock off a town in the next county.
    trick-shots: For one bullet, which broke nine windows and a piano.
    feuders: For forty years of revenge over one borrowed mule.
    crooked-court: For fining travellers all that they own, for owning it.
    lazarus: For walking out of their own funerals, twice.
    butcher: Thirty men went down the Dead Mule Mine after him. The mule came back.
    ironsides: He stole an armoured train, and now it runs on time, to rob you.
    undertaker: He buries his gang at his own expense, and they still come to work.
    river-queen: She won the steamboat at cards, and the river with it. Nobody has asked to see the deck.
    good-doctor: He sees patients at the old mission, at noon sharp. None has needed a second visit.
    colonel: He took the border fort, gave himself the rank, and made it a regulation that everyone fires twice.
  buried: Already buried, so this seat starts dead.
  empty-handed: The gang starts with no cards in hand.
  restless: Already buried, but here the dead can rise.
  on-table-ready: Starts in play, ready
  first-met-at: "New: {card} ({seat}). {rule}"
  was-buried: Buried before
  replaced: Given up for another gun
  first-board: "Choose a poster to read. Your money keeps: the first store comes after this fight."
  may-undo: A learner may undo this loss. Leaving the table ends the ride.
