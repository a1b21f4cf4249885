# The Lone Gunslinger's events: the name, the gist that stays on the table, and the whole rule.
bang:
  event:
    blessing: Blessing
    curse: Curse
    ghost-town: Ghost Town
    gold-rush: Gold Rush
    hangover: Hangover
    shootout: Shootout
    daltons: The Daltons
    doctor: The Doctor
    reverend: The Reverend
    sermon: The Sermon
    thirst: Thirst
    train-arrival: Train Arrival
    high-noon: High Noon
    abandoned-mine: Abandoned Mine
    ambush: Ambush
    blood-brothers: Blood Brothers
    dead-man: Dead Man
    hard-liquor: Hard Liquor
    lasso: Lasso
    law-of-the-west: Law of the West
    peyote: Peyote
    ranch: Ranch
    ricochet: Ricochet
    russian-roulette: Russian Roulette
    sniper: Sniper
    judge: The Judge
    vendetta: Vendetta
    fistful-of-cards: A Fistful of Cards
  event-gist:
    blessing: Every card is a heart.
    curse: Every card is a spade.
    ghost-town: The dead take their turns, as ghosts.
    gold-rush: The turn passes anticlockwise.
    hangover: No character has an ability.
    shootout: Two BANG! cards a turn.
    daltons: As it begins, each discards a blue card in play.
    doctor: As it begins, those with the least life heal 1.
    reverend: No Beer, not even to save a life.
    sermon: No BANG! cards on your own turn.
    thirst: Everyone draws 1 card fewer.
    train-arrival: Everyone draws 1 card more.
    high-noon: Everyone loses 1 life as their turn starts.
    abandoned-mine: Draw from the discards; discard onto the deck.
    ambush: Everyone is at distance 1.
    blood-brothers: The law may give 1 life to a wounded partner.
    dead-man: The first to die comes back with 2 lives.
    hard-liquor: You may heal 1 life in place of your draw.
    lasso: Cards in play do nothing.
    law-of-the-west: The law must play the second card that it draws.
    peyote: "No draw: guess red or black until you are wrong."
    ranch: After its draw, the law may swap any cards.
    ricochet: Discard a BANG! to shoot at a card in play.
    russian-roulette: As it begins, the first not to dodge loses 2 lives.
    sniper: Two BANG! make a shot that takes two Missed!
    judge: No blue or green card can be played.
    vendetta: After your turn, a heart gives you another.
    fistful-of-cards: As your turn starts, a shot for each card in hand.
  event-rule:
    blessing: Every card counts as a heart, for the gang too. So a Barrel always stops a shot, Jail holds nobody, and Dynamite never blows.
    curse: Every card counts as a spade, for the gang too. So a Barrel never stops a shot, nobody gets out of Jail, and Dynamite blows on any 2 to 9.
    ghost-town: The dead, the gang's too, take their turns as ghosts. A ghost draws 3 cards and plays, and cannot lose life or heal. Then its hand is discarded and it dies again, with no killer.
    gold-rush: The turn passes anticlockwise. Everything else, such as Dynamite or a General Store, still goes clockwise.
    hangover: No character has an ability, in the law or in the gang. Everyone's full life stays as it is, and cards work as usual.
    shootout: Everyone may play two BANG! cards in a turn in place of one. The gang fires both if it can.
    daltons: When this arrives, everyone with a blue card in play discards one of their choice, clockwise from the Sheriff. The gang gives up its Jail, or else its earliest blue card.
    doctor: When this arrives, those of the living who have the least life heal 1 each, if they are wounded. The gang too.
    reverend: Nobody can play or drink a Beer, not even to save a life. Other cards heal as usual. A Beer may still pay a price, or stop a shot for Elena Fuente.
    sermon: Nobody can play a BANG! on their own turn, nor answer a Duel with one on that turn. Other cards that shoot work as usual.
    thirst: Everyone, the gang too, draws 1 card fewer at the start of the turn, but always at least 1.
    train-arrival: Everyone, the gang too, draws 1 card more at the start of the turn.
    high-noon: Everyone loses 1 life at the start of their turn, before Dynamite and Jail. Nobody counts as the killer. This is the last event, and it stays to the end of the game.
    abandoned-mine: The cards drawn at the start of a turn come off the top of the discards, while there are any. Those discarded at its end go on top of the deck, where everyone knows them.
    ambush: Any two seats are at distance 1, wherever they sit. Mustangs, Scopes and the like still change that distance.
    blood-brothers: At the start of their turn, the Sheriff or the Deputy, with 2 lives or more, may lose 1 life to heal a wounded partner by 1. The gang never does.
    dead-man: "Whoever died first in this game, law or gang, rises when their turn comes round: with 2 lives and 2 cards, and then takes a whole turn, with its draw. It happens only once."
    hard-liquor: Anyone wounded may heal 1 life in place of drawing at the start of the turn. The gang drinks when it is down to 1 life.
    lasso: All cards in play do nothing, guns too. No card is turned for Dynamite or Jail, and they stay where they are. Cards may still be put into play, taken or thrown away.
    law-of-the-west: The Sheriff and the Deputy must play the second card of their draw, if they can, before ending the turn. Nobody has to take a card from their own table. The gang has no respect for the law.
    peyote: In place of the draw, guess whether the deck's top card is red or black. If you are right, keep it and guess again. If not, it is discarded and you stop. The gang always guesses red.
    ranch: Once, just after their draw, the Sheriff or the Deputy may discard any number of cards from the hand and draw as many. The gang never does.
    ricochet: On your turn, as often as you like, discard a BANG! to shoot at another's card in play, at any distance. Unless they dodge, it is discarded. Nobody defends Jail or Dynamite. The gang fires its spare BANG! cards so.
    russian-roulette: When this arrives, everyone in turn faces a shot, clockwise from the Sheriff, round and round. The first who does not dodge loses 2 lives, and that ends it. The gang dodges whenever it can.
    sniper: On your turn, discard two BANG! cards for one shot within reach that takes two Missed! to dodge. It may be repeated, and does not use up your one BANG! The gang snipes whenever it has two to spare.
    judge: Nobody can play a blue or a green card, not even a gun or a Jail. Those already in play work as usual.
    vendetta: At the end of their turn everyone, the gang too, turns the deck's top card. On a heart they take one more whole turn, but never a third.
    fistful-of-cards: At the start of their turn, everyone faces one shot for each card then in their hand. Each shot that is not dodged takes 1 life. This is the last event, and it stays to the end of the game.
