puzzle:
  idea:
    take-back: Not every card worth taking lies in front of somebody else.
    sacrifice: The law can win without both lawmen living to see it.
    patch-up: This win costs the law some blood, so see who can spare it.
    lost-duel: Even a fight that you lose can cost the winner dear.
    last-two: There is a moment when the bar stops serving.
    event-move: The event gives you a move that is printed on none of your cards.
    gun-swap: No one gun will do the whole job.
    inherit: Whoever falls may leave you something.
    event: On any other day this would not work, so read the event.
    chain: One theft can lead to another.
    sure-pick: A blind pick is no gamble once there is nothing else to pick.
    ability: Your character can do something that your cards cannot.
    borrow: The gang are not the only ones with cards worth having.
    closing-in: An empty chair does not count towards distance.
    stolen-gear: Something that the gang has in play would serve you better.
    stolen-attack: One of the cards that you need is not yours yet.
    drain: The gang can spend each BANG! only once.
    price: Work out which card you can do without.
    scavenger: One of the gang stands to gain from a death at this table.
    immune: For once, the corners of your cards matter.
    unhorse: Someone is nearer than they look.
    barrel: A shot that luck can stop is not a sure shot.
    duel-ammo: A BANG! can be of use without being fired.
    sidestep: Not every defence has to be broken through.
    plain: Count the gang's lives and defences, and find a card for each.
  title:
    take-back: Second Thoughts
    sacrifice: The Last Full Measure
    patch-up: Bandages First
    lost-duel: Losing to Win
    last-two: Closing Time
    event-move: Trick Shot
    gun-swap: Two Holsters
    inherit: Dead Man's Boots
    event: House Rules
    chain: Set a Thief
    sure-pick: No Guesswork
    ability: A Hidden Talent
    borrow: What Friends Are For
    closing-in: The Circle Tightens
    stolen-gear: Finders Keepers
    stolen-attack: Their Own Medicine
    drain: Out of Bullets
    price: The Right Price
    scavenger: No Pickings
    immune: Mind the Suit
    unhorse: Nowhere to Hide
    barrel: Nothing Left to Chance
    duel-ammo: Keep Your Powder Dry
    sidestep: The Back Door
    plain: A Clean Sweep
