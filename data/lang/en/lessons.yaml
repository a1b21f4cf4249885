# The notes of the lessons in data/lessons. A second line is the task, which is set in bold.
lessons:
  bang:
    law: You play both blue seats, the Sheriff and the Deputy. The bullets are their lives. If the Sheriff dies, you lose.
    gang: "The other four are the gang. Bring them all down to win. They are badly hurt already. Their cards lie face up beside them, and the Sheriff's are the fan at the bottom."
    boxed: "In the boxed BANG!, roles and hands are secret. Here all is face up, and the gang follows a fixed script. You play two seats, and get no reward for an Outlaw."
    distance: "Distance is counted in seats round the table, and the tab under each name shows it. With no gun card you reach only distance 1: the two with a crosshair."
    gun: "Vulture Sam is at distance 2, so you need a gun. Guns are blue cards, which stay in play on the felt and keep working.\nPlay the Schofield from your hand."
    waste: "Your gun is now a round token, and its figure is your reach: 2. A BANG! takes 1 life. Try it on your neighbour first.\nChoose the BANG!, then Bart Cassidy."
    undo: "Bart had a Missed!, so the shot was wasted. No harm done: you may take moves back as often as you like.\nPress Undo, the arrow at the top left."
    shoot: "The BANG! is yours again. Sam has no Missed!, and only one life. Brown cards like this work once.\nChoose the BANG!, then Vulture Sam."
    barrel: "One down! You may fire only one BANG! a turn, but play any number of other cards. A Barrel stops a shot if the deck turns up a heart.\nPlay the Barrel."
    odds: "The figure under your Barrel is its chance of a heart. It comes from the cards that are left in the deck.\nClick the deck to look through it, or choose Next."
    piles: "Each of the gang plays from the top of their pile, its right end, and skips what is of no use. The numbers show the order: Bart will play BANG!, then Indians!"
    intents: "Over a pile is what that seat means to do. By each lawman is all that is coming at him. “Maybe” means that it depends on chance, or on you.\nPoint at a banner for the details."
    end: "Bart first draws two cards, which go on top and may change his plan. Keep your Missed! ready.\nChoose End turn."
    dodge: "Here comes the shot, and no heart for your Barrel. You can take the wound, or answer with a card.\nPlay the Missed!"
    indians: "Indians! Everyone else must discard a BANG! or lose 1 life, Bart's own friends too. Your Deputy is asked first.\nDiscard the marked BANG!"
    deputy: "That hurt the Sheriff, and two of the gang. Now you play the Deputy. The dead do not count for distance, so Bart is his neighbour.\nChoose the marked BANG!, then Bart."
    again: "Bart dodged with his last Missed! But every character has an ability, and Willy the Kid may fire any number of BANG! cards.\nChoose the BANG!, then Bart again."
    disarm: "Two down! Rose Doolan is hiding behind a Barrel. Cat Balou throws away a card of anyone's, at any distance.\nChoose Cat Balou, then Rose's Barrel."
    enemies: "The gang is next. Outlaws, like Rose, go for the Sheriff. The Renegade, Lucky Duke, goes for the Deputy first.\nChoose End turn, and watch."
    beer: "A heart! This time your Barrel stopped the shot. It is the Sheriff's turn again, and he has drawn two cards. A Beer heals 1 life.\nPlay the Beer."
    gatling: "The last two have 1 life each, and no Missed! A Gatling shoots at everyone else, however far. Your Deputy can bear a wound.\nPlay the Gatling."
    won: "The town is safe! A real gang starts at full life, so watch their piles. After a turn, you keep one card for each life. If in doubt, press H for a hint."
  showdown:
    goal: You are Rusty, and Neon is your rival. You each hold the same four cards. Whoever loses a round loses a card, and a robot with no cards has lost the game.
    cards: Each round, you both put cards face down. Then you bid how many you can flip without meeting a Hit. The higher bidder has to prove it.
    stack: "Each robot has a stack of its own, and a bidder flips that one first. So start with a safe card.\nChoose the Blank from your hand, below."
    bid: "Neon has stacked a card too, so you may open the bidding. You know of one safe card: your own.\nPress 1 in the row of bids."
    river: Neon folded, and you flipped your Blank. The round is yours! One of Neon's cards, picked by chance, has sunk in the river. You are not told which.
    trap: "Now for a trap. Whoever flips a Hit loses the round, so leave yours where Neon will find it.\nStack the Hit."
    bluff: "Bid as if your card were safe. It is a bluff: if Neon folds, you must flip your own Hit.\nBid 1."
    fold: "Neon took the bait and bid 3, with only two cards stacked. The third must come from the river, or from you.\nFold, and let Neon flip."
    battery: "Straight into your Hit! That costs Neon a second card. You always get your stack back, so try an honest round.\nStack the Battery."
    more: "You need not bid yet. Each safe card on your stack is one more that you can flip with no risk.\nStack the Blank."
    raise: "Neon bids just 1. That looks like your own bluff! If Neon's Hit is on that stack, it cannot be in the river.\nRaise to 3."
    flip: "Your two cards were safe. For the third, you choose between Neon's stack and the river. Trust your hunch.\nChoose the river."
    energy: A Beartrap! It cost you 3 energy, but it is no Hit, so you won the round. A Battery gives 1 back. Take care, as a robot with no energy has lost the game.
    last: "Neon had to stack that last card, whatever it is, and with an empty hand will have to bid. Make your stack a nasty one.\nStack the Beartrap."
    call: "Neon bids 1, the least there is. If that last card is the Hit, Neon has no way round it.\nFold, and find out."
    won: It was the Hit, and you have won! Remember what you see in the river, and mix bluffs with honest bids. A real rival will be watching your habits too.
  cash:
    goal: You are the Fox. The richest gangster still alive after eight rounds wins. Four rounds are left, and the Bull is well ahead of you.
    loot: Each round, five notes join the loot. Everyone who stays and is not shot gets an equal share. The fewer they are, the more for each.
    load: "First, everyone loads a secret card. A Bang! wounds, and a Click is an empty gun. Each card is used once.\nChoose the Bang! in your hand."
    aim: "On the count of three, everyone points a gun. Whoever is wounded gets no share this round, so go for the richest.\nAim at the Bull."
    split: A hit! The Bull got nothing, and has two wounds. The third kills. You three took $20,000 each. Nobody makes change, so $5,000 stays for the next round.
    click: "Five of your eight cards are Clicks. But nobody can see what you load, so an empty gun scares as well as a full one.\nLoad a Click."
    bluff: "Anyone who is aimed at may withdraw, safe but with no share. The Mouse scares easily.\nAim at the Mouse."
    shame: The Mouse ducked an empty gun, and took a shame marker. Each costs $5,000 at the end. The Bull shot the Viper, so only two of you split the loot.
    save: "This round's loot is small. Save your best card for the last round.\nLoad your other Click."
    viper: "The Viper has two wounds, and might not dare to face a gun.\nAim at the Viper."
    withdraw: "Two guns are on you! You have one wound already, so two more would kill you, and the dead lose everything. This loot is not worth it.\nWithdraw."
    triple: "Just as well: both guns were loaded! Now for the last round, and the biggest loot. A Triple Bang! fires before any Bang!\nLoad the Triple Bang!"
    richest: "The Bull is still the richest, but one wound from death.\nAim at the Bull."
    stay: "The Bull is aiming right back. But he has spent his Triple Bang!, so you fire first, and the wounded cannot fire a Bang!\nStay."
    won: The night is yours, even with $5,000 off for shame! In a real game, point at a gangster to see which cards they have shown. Later, try the special powers, or the undercover cop.
  dodge-city:
    green: "Dodge City brings green cards. You lay one on the felt like a blue card, but it works only once. The Sombrero stops a shot.\nPlay the Sombrero."
    ability: "Some of the new abilities work when you choose, so they have a button. Your Sheriff, Chuck Wengam, may give up 1 life for two cards.\nPress Draw 2 cards, on the right."
    price: "Pixie Pete's Hideout puts him out of your reach. But the Springfield that you drew shoots at any distance, for a price.\nChoose the Springfield, then Pixie Pete."
    pay: "The price is one more card from your hand. Any will do, so give the one that you need least, and keep the Dodge.\nPay with the General Store."
    waiting: "One down! Your Sombrero is not ready yet: a green card waits until the next turn, anyone's. Sean Mallory has two shots for you.\nChoose End turn."
    dodge: "Here is the first. A Dodge stops a shot as a Missed! does, and then draws you a card.\nPlay the Dodge."
    cover: "A Punch is a shot at distance 1 that does not count as the turn's BANG! Your Sombrero is ready now, and answers from the felt.\nChoose the Sombrero."
    knife: "Other green cards are used on their owner's turn. Your Deputy laid a Knife earlier: a shot at distance 1.\nChoose the Knife on the felt, then Sean."
    won: "Dodge City is safe! The gang lays green cards too, and uses them as soon as it can, so watch its side of the felt. The rule book has every new card and character."
  events:
    now: "An event changes the rules for everyone, for one round. The one in force is shown at the top: now it is Shootout. Point at it to read its whole rule."
    first: "It is your Deputy's turn. His neighbour, Rose Doolan, has 2 lives and nothing to dodge with.\nChoose the marked BANG!, then Rose."
    second: "That would be all your shooting on any other day. But a Shootout allows two BANG! cards a turn, to the gang as well.\nChoose the other BANG!, then Rose."
    next: "One down! You always see the next event, so you can plan for it. Here it is Sniper. Those after it are a secret: you know only how many there are."
    end: "A new event arrives as each of the Sheriff's turns begins, except his first, and replaces the old one. He is next.\nChoose End turn."
    snipe: "Some events give you a new move, with a button. A sniper's shot takes two Missed! to dodge, and Willy the Kid has only one.\nPress Sniper's shot, then choose Willy."
    pay: "The shot costs two BANG! cards from your hand. You pay them one at a time.\nChoose the marked BANG!, until both are paid."
    won: "Just in time! Next was High Noon, which takes 1 life from everyone at the start of their turn. The last event stays to the end, so do not let a fight drag on."
