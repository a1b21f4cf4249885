# Ca$h 'n Gun$.
cash:
  gangster:
    fox: Fox
    bull: Bull
    mouse: Mouse
    viper: Viper
    owl: Owl
    peacock: Peacock
  temper:
    fox: Bluffs early, and keeps the live rounds for late.
    bull: Fires early, and hates to back down.
    mouse: Ducks at the first sign of trouble.
    viper: Never forgets who aimed this way.
    owl: Counts every bullet, and leaves little to whim.
    peacock: Cannot bear to see anyone richer.
  card:
    click: Click
    bang: Bang!
    triple: Triple Bang!
  rule:
    click: An empty gun, and pure bluff. You start with five.
    bang: Wounds your target, who gets no share this round. You start with two.
    triple: Fires before every Bang!, so a target that it wounds cannot fire one. You start with one.
  a-power: Power
  power:
    kid: The Kid
    cunning: The Cunning
    unbreakable: Unbreakable
    dragon-skin: Dragon Skin
    super-coward: Super Coward
    undertaker: Undertaker
    specialist: Specialist
    tough: The Tough
    insane: The Insane
    second-gun: Second Gun
  effect:
    kid: You aim last, after seeing where everyone else aims.
    cunning: You load last, after seeing where everyone aims.
    unbreakable: It takes four wounds to kill you, not three.
    dragon-skin: You take at most one wound in a round.
    super-coward: At the end, each shame marker earns you $5,000 instead of costing it.
    undertaker: At the end, you earn $10,000 for each dead gangster.
    specialist: Once a game, after your Triple Bang! fired at someone who stayed, discard another card to take it back.
    tough: Once a game, take a share even though you withdrew or were wounded.
    insane: Once a game, pull a grenade as you aim. If you are wounded that round, everyone still standing is too, and nobody shares.
    second-gun: When the first gangster dies, you take their cards. From then on you load and aim two guns.
  a-secret: Secret
  secret:
    cop: Cop
    gangster: Gangster
  secret-rule:
    cop: You are undercover. Call when the telephone reaches you. Make three calls and live through round 8, and you win alone.
    gangster: You are no cop. Work out who is from who held the telephone when calls were made, and stop them.
  godfather: The godfather
  godfather-rule: He turns five notes each round and counts to three. He takes no side.
  round: Round {number} of {total}
  loot: The loot
  left-over: "{money} stays on the table"
  loot-rule: Those who stay and are not wounded get equal shares. Nobody makes change, so what cannot be split stays for the next round.
  telephone: The telephone
  telephone-rule: Before each split it goes round those who share. The cop may call. Everyone learns whether a call was made, but not by whom. A cop who makes three and survives wins alone.
  telephone-boxed: "Boxed rules: it stops after round 6, and the cop wins no other way."
  calls: "Calls: {count} of 3"
  called: "Call in round {number}, held by: {seats}."
  standing: "Money: {money}\nWounds: {wounds}. Shame: {shame}."
  seen: "Cards shown so far: {cards}."
  none-seen: No cards shown so far.
  at: "{seat} at {target}"
  unload: Change card
  pull-grenade: Pull out the grenade
  pocket-grenade: Put the grenade away
  count:
    1: One…
    2: Two…
    3: Three!
  shout:
    click: Click
    wasted: Wasted
    wound:
      one: Wounded!
      other: "{count} wounds!"
    death: Dead!
    grenade: Grenade!
    withdraw: I'm out!
    join: Count me in
    swap: Reloaded
    second-gun: A second gun
  note:
    load: Each card is used once. Nobody knows whether your gun is loaded, so an empty one can scare just as well.
    aim: Anyone who is scared off or wounded gets no share, which leaves more for you.
    loaded: "Loaded: {cards}."
    aimed-at: "Aiming at you: {seats}."
    unaimed: Nobody is aiming at you.
    nerve: Stay to share the loot and risk a wound, or withdraw in safety and lose $5,000 for shame.
    nerve-coward: "Stay to share the loot and risk a wound, or withdraw in safety: your shame earns you $5,000."
    swap: Choose a card to discard, and your Triple Bang! comes back. This works once a game.
    share: You can join the split even so. This works once a game.
    call: Everyone will learn that a call was made, and who held the telephone, but not who called.
    telephone: Only the cop can call. Pass the telephone on.

reckoning:
  money: Money
  shame: Shame
  burials: Burials
  total: Score
  cop: The cop
  dead: "Dead: no money, no score"

prompt:
  cash:
    load: "Load your gun with a secret card."
    aim: "Choose whom to aim at."
    nerve: "Stay or withdraw?"
    swap: "Take your Triple Bang! back?"
    share: "Take a share anyway?"
    call: "You have the telephone. Call the station?"
    telephone: "You have the telephone."
    watching-load: The gangsters load and aim.
    watching-kid: The Kid takes aim.
    watching-cunning: The Cunning loads.
    watching-nerve: Who stays, and who withdraws?
    watching-shoot: The guns go off.
    watching-powers: Any powers?
    watching-telephone: The telephone goes round.
    watching-over: The game is over.

why:
  none-left: You have none of those left.
  unload: To load another, choose “Change card” first.
  loaded: Cards are loaded only at the start of a round.

  aim-now: Another card is already loaded. Choose whom to aim it at.
  drop-on-a-gangster: Nothing is loaded yet. Drop the card on a gangster, or click it.
event:
  cash:
    round: Round {number}
    loot: The loot is {money}.
    load: "{seat} loads a {card}."
    count: One, two, three!
    aims: "Aims: {pairs}."
    grenade: "{seat} pulls out a grenade!"
    power: "{seat} shows a power: {power}."
    withdraw:
      one: "{seats} withdraws in shame."
      other: "{seats} withdraw in shame."
    all-stay: Nobody withdraws.
    triples: "Bang! Bang! Bang! {pairs}."
    bangs: "Bang! {pairs}."
    clicks: "No harm done: {cards}."
    blast: "{seat}'s grenade goes off! Nobody shares this round."
    wound:
      one: "{seat} takes {count} wound."
      other: "{seat} takes {count} wounds."
    death: "{seat} is dead."
    second-gun: "{seat} picks up the gun and the cards of {target}."
    any-powers: Any powers?
    swap: "{seat} takes the Triple Bang! back."
    join: "{seat} joins the split anyway."
    ring: "The telephone goes round: {seats}."
    call: "Someone called the police! Calls: {count} of 3."
    no-call: Nobody called.
    split:
      one: "{seats} takes {money}."
      other: "{seats} take {money} each."
    no-split: The notes do not divide into equal shares for {seats}, and nobody makes change. The loot stays on the table.
    over-richest: The richest gangster still alive takes the night.
    over-tie-break: The best scores are level, so less shame decides, and then more wounds.
    over-shared: Level on score, shame and wounds, so the win is shared.
    over-survivor: Only one gangster is left alive.
    over-nobody: No gangster is left alive.
    over-cop: The undercover cop made three calls and lived to see the raid.
    no-split-nobody: Nobody is left to share, so the loot stays on the table.

diagram:
  cash:
    split: "The split\nThree gangsters stayed unhurt, and each takes $20,000; the one who withdrew gets nothing. Nobody makes change, so $5,000 stays for the next round."

rules:
  cash:
    goal: |-
      The goal
      The loot is split over eight rounds, and the richest gangster still alive wins. Each shame marker costs $5,000 at the end. The third wound kills, and the dead lose their money. A tie goes to less shame, and then to more wounds. A lone survivor wins at once.
    load: |-
      Load and aim
      Each round, five notes join the loot. Everyone loads one secret card: you have five Clicks, two Bangs and one Triple Bang!, each used once. On the count of three, everyone points a gun at another gangster.
    nerve: |-
      Stay or withdraw
      Everyone who is aimed at chooses in secret. Withdraw, and you cannot be hit, but you take a shame marker, your own card is wasted, and you get no share. Then the Triple Bangs fire. Then the Bangs fire, from those who stayed and are not yet wounded.
    split: |-
      The split
      Those who stayed and were not wounded this round share the loot. Each gets the same amount: as much as the notes can pay to all of them without making change. What is left stays on the table for the next round.
    powers: |-
      Special powers
      With this option everyone has a power, secret until it first shows in play. When several people share the screen, the table asks “Any powers?” after a shooting if any of them might be the Specialist or the Tough with a power to use. It names all who might, and so gives nobody away.
    cop: |-
      The undercover cop
      With this option one of you is a cop. Before each split the telephone goes round those who stayed and were not hurt, and the cop may call. The table learns whether there was a call, but not who made it. A cop who has made three calls and is alive after round 8 wins alone.
    boxed: |-
      Boxed rules
      Everyone may withdraw, aimed at or not, and a card aimed at someone who withdrew stays unseen. The telephone stops after round 6. The cop never wins on money, and does not win at all after taking two shame markers following the third call.
    screen: |-
      Round one screen
      A curtain asks for each person by name before anything secret is shown. Drag a card onto a gangster; you can take it back until the curtain falls. For staying or withdrawing, and for the telephone, everyone taps one of their two keys while the godfather counts. The last tap before “three” stands, and the screen shows only who has tapped.
