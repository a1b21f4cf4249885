badge:
  two-birds:
    name: Two Birds
    dare: Kill two of the gang in one turn, and win.
  last-bullet:
    name: Last Bullet
    dare: Win with the Sheriff on his last life.
  teetotal:
    name: Teetotal
    dare: Win without a Beer or any other drink.
  high-noon-duel:
    name: Face to Face
    dare: Kill the last of the gang in a Duel.
  not-a-scratch:
    name: Not a Scratch
    dare: Win with the Deputy never wounded.
  full-jail:
    name: Full Jail
    dare: Have two of the gang in your Jails at once, and win.
  plain-colt:
    name: Plain Colt
    dare: Win at level 2 or above without laying down a gun.
  seven-suns:
    name: Seven Suns
    dare: Finish the deal of the day seven days running.
  full-posse:
    name: Many Hats
    dare: Win with ten different Sheriffs.
  long-rider:
    name: Long Rider
    dare: Finish The Long Ride at grade 1 or above.
  top-rung:
    name: Top Rung
    dare: Win the last rung of the ladder.
  living-legend:
    name: Living Legend
    dare: Finish The Long Ride at grade 5.
  barefaced:
    name: Barefaced
    dare: Win after two bluffs that lure your rival onto a Hit.
  clean-sweep:
    name: Clean Sweep
    dare: Win without losing a card.
  deep-water:
    name: Deep Water
    dare: Make good a bid of 4 or more, and win.
  running-on-fumes:
    name: On Fumes
    dare: Win with 3 energy or less.
  comeback:
    name: Comeback
    dare: Win from one card against three or more.
  last-rival:
    name: Champion
    dare: Beat the last of the five rivals.
  inside-job:
    name: Inside Job
    dare: Make three calls as the cop, and live to win.
  stitched-up:
    name: Stitched Up
    dare: Win one wound from death.
  nerves-of-steel:
    name: Nerves of Steel
    dare: Win without ever withdrawing.
  empty-threat:
    name: Empty Threat
    dare: Stand and scare someone off with a Click three times, and win.
  chicken-dinner:
    name: Chicken Dinner
    dare: Withdraw three times, and still win as the richest.
  lions-share:
    name: Lion's Share
    dare: Take a whole round's loot alone.
