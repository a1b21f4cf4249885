# The Lone Gunslinger: the cards that Dodge City adds.
bang:
  card:
    dodge: Dodge
    punch: Punch
    springfield: Springfield
    brawl: Brawl
    rag-time: Rag Time
    tequila: Tequila
    whisky: Whisky
    binocular: Binocular
    hideout: Hideout
    bible: Bible
    iron-plate: Iron Plate
    sombrero: Sombrero
    ten-gallon-hat: Ten Gallon Hat
    knife: Knife
    derringer: Derringer
    pepperbox: Pepperbox
    buffalo-rifle: Buffalo Rifle
    howitzer: Howitzer
    can-can: Can Can
    conestoga: Conestoga
    canteen: Canteen
    pony-express: Pony Express
  rule:
    dodge: Dodges a shot at you, and then you draw a card. Keep it in your hand until then.
    punch: A shot at someone at distance 1, whatever your gun. It does not use up your one BANG!
    springfield: Discard another card from your hand to shoot at anyone, at any distance. It does not use up your one BANG!
    brawl: Discard another card from your hand to throw away a card of your choice from everyone else, friend or foe.
    rag-time: Discard another card from your hand to take a card from anyone, at any distance.
    tequila: Discard another card from your hand to heal anyone alive by 1 life, yourself if you like.
    whisky: Discard another card from your hand to heal 2 lives.
    binocular: Everyone is 1 nearer to you. It adds up with a Scope.
    hideout: You are 1 farther from everyone who aims at you. It adds up with a Mustang.
    bible: Lay it down. From the next turn on, discard it to dodge a shot at you, and then draw a card.
    iron-plate: Lay it down. From the next turn on, discard it to dodge a shot at you.
    sombrero: Lay it down. From the next turn on, discard it to dodge a shot at you.
    ten-gallon-hat: Lay it down. From the next turn on, discard it to dodge a shot at you.
    knife: Lay it down. On a later turn of yours, discard it to shoot at distance 1.
    derringer: Lay it down. On a later turn of yours, discard it to draw a card and shoot at distance 1.
    pepperbox: Lay it down. On a later turn of yours, discard it to shoot at someone within your gun's reach.
    buffalo-rifle: Lay it down. On a later turn of yours, discard it to shoot at anyone, at any distance.
    howitzer: Lay it down. On a later turn of yours, discard it to shoot at everyone else, friend or foe.
    can-can: Lay it down. On a later turn of yours, discard it to throw away a card of anyone's, at any distance.
    conestoga: Lay it down. On a later turn of yours, discard it to take a card from anyone, at any distance.
    canteen: Lay it down. On a later turn of yours, discard it to heal 1 life.
    pony-express: Lay it down. On a later turn of yours, discard it to draw three cards.
