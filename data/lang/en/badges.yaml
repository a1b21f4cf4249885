badge:
  two-birds:
    name: Two Birds
    dare: Kill two of the gang in one turn, and win.
    tip: Wear two of them down to one life each. Then a card that attacks everyone can finish both.
  last-bullet:
    name: Last Bullet
    dare: Win with the Sheriff on his last life.
    tip: Only the Sheriff's life at the very end counts. With the win in your hand, leave the Beer alone.
  teetotal:
    name: Teetotal
    dare: Win without a Beer or any other drink.
    tip: Neither lawman may play a card that heals. A dying man drinks his Beer unasked, so discard it in time.
  high-noon-duel:
    name: Face to Face
    dare: Kill the last of the gang in a Duel.
    tip: Save a Duel for the end. Every hand is open, so count the BANG! cards before you challenge.
  not-a-scratch:
    name: Not a Scratch
    dare: Win with the Deputy never wounded.
    tip: Keep a Missed! and a BANG! in his hand, and watch the gang's banners. In Free play you can choose him and his seat.
  full-jail:
    name: Full Jail
    dare: Have two of the gang in your Jails at once, and win.
    tip: A Jail is gone when its prisoner's turn comes. Hold on to the first one, and play two together.
  plain-colt:
    name: Plain Colt
    dare: Win at level 2 or above without laying down a gun.
    tip: With no gun you reach only your neighbours, and the ring shrinks as they fall. Rose Doolan sees farther.
  seven-suns:
    name: Seven Suns
    dare: Finish the deal of the day seven days running.
    tip: Win or lose, begin each deal on its own day and play it to the end. The bar shows your longest run.
  full-posse:
    name: Many Hats
    dare: Win with each of the 25 characters as Sheriff.
    tip: Characters, in the records, shows who has yet to win as Sheriff. In Free play you can choose any of them, with Dodge City switched on.
  long-rider:
    name: Long Rider
    dare: Finish The Long Ride at grade 1 or above.
    tip: The bar shows the most fights that you have won in one ride. The learners' grade does not count.
  top-rung:
    name: Top Rung
    dare: Win the last rung of the ladder.
    tip: Each win on the ladder opens the next rung. The bar shows the highest that you have won.
  living-legend:
    name: Living Legend
    dare: "Finish The Long Ride at grade\_5."
    tip: Each finished ride opens the next grade. The bar shows the highest that you have finished.
  barefaced:
    name: Barefaced
    dare: Win after two bluffs that lure your rival onto a Hit.
    tip: Stack your Hit, and bid enough to reach it. The bluff works if your rival raises and then flips a Hit.
  clean-sweep:
    name: Clean Sweep
    dare: Win without losing a card.
    tip: Win every round. A rival whose habit you know is the best one to try it on.
  deep-water:
    name: Deep Water
    dare: Make good a bid of 4 or more, and win.
    tip: Stack several safe cards before you bid, and remember which cards you have seen in the river.
  running-on-fumes:
    name: On Fumes
    dare: Win with 3 energy or less.
    tip: Each Beartrap that you flip costs 3 energy, your own too. The fourth can be the end of you.
  comeback:
    name: Comeback
    dare: Win from one card against three or more.
    tip: Never give up a game. By then you know three of the cards in the river, since they were yours.
  last-rival:
    name: Champion
    dare: Beat the last of the five rivals.
    tip: They wait under Rivals, on Showdown's poster. Each of the first four has a habit to find.
  inside-job:
    name: Inside Job
    dare: Make three calls as the cop, and live to win.
    tip: Switch on the undercover cop at the set-up, and hope for the part. The telephone reaches only those who stay and are not hit.
  stitched-up:
    name: Stitched Up
    dare: Win one wound from death.
    tip: The third wound kills, unless a power says otherwise. Take your risks early, and count the bullets that the others have left.
  nerves-of-steel:
    name: Nerves of Steel
    dare: Win without ever withdrawing.
    tip: Five of everyone's eight cards are Clicks. Point at a gangster to see which cards have been shown.
  empty-threat:
    name: Empty Threat
    dare: Stand and scare someone off with a Click three times, and win.
    tip: "Aim your Clicks at those with the most to fear: the wounded, and whoever is likely to face other guns."
  chicken-dinner:
    name: Chicken Dinner
    dare: Withdraw three times, and still win as the richest.
    tip: Duck when the loot is small, and stay when it is large. With powers on, one of them even pays you for your shame.
  lions-share:
    name: Lion's Share
    dare: Take a whole round's loot alone.
    tip: You must be the only one left standing in a round. That is easiest at a small table. You need not win the game.
button:
  badges: Badges
  characters: Characters
records:
  fights: Fights of The Long Ride
badges:
  count: "{earned} of {total} earned"
  earned: Earned
  reading: "Reading your old games: {done} of {total}"
  clean: "Earned clean: no undo, no hint, and a new deal."
  not-clean: Earn it on a new deal, with no undo and no hint, to add this rosette.
  proviso:
    bang: On The Long Ride it counts only in a fight that begins with all six seats at full life.
careers:
  count: Won with {won} of {total}
  won-as:
    sheriff: Has won as your Sheriff
    deputy: Has won as your Deputy
  as:
    sheriff: As Sheriff
    deputy: As Deputy
    outlaw: In the gang
  met: Met
  beaten: You won
  quickest: Quickest win
  hardest: Hardest win
  partner: Best partner
  no-quickest: None yet. In Free play you can choose any character.
  no-hardest: None yet. The fights of The Long Ride do not count here.
  no-partner: None yet. It is the one with the most wins together.
  together: won {won} of {played}
  their-page: Open
  level: Level {level}
  night: night
  wanted: the most wanted
