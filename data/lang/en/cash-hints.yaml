# The sentences that make up a hint in Ca$h 'n Gun$.
hint:
  cash:
    bluff:
      one: Bluff, and keep your last live bullet.
      other: Bluff, and keep your {count} live bullets.
    only-clicks: You have only Clicks left.
    fire: With {money} at stake, use a live bullet. You keep {count} more.
    fire-last: With {money} at stake, use your last live bullet.
    rounds:
      one: "There is one more round."
      other: "There are {count} more rounds."
    last-round: This is the last round.
    rivals:
      one: Your rivals hold at most {count} live bullet in all.
      other: Your rivals hold at most {count} live bullets in all.
    rivals-empty: No rival has a live bullet left.
    target:
      one: "{seat} has {money} and {count} wound."
      other: "{seat} has {money} and {count} wounds."
    richest:
      one: "{seat} is your richest rival, with {money} and {count} wound."
      other: "{seat} is your richest rival, with {money} and {count} wounds."
    grenade: If you are wounded, your grenade keeps the {money} from everyone.
    suspect: They are one of {count} who can be the cop.
    cop: The calls prove that this is the cop.
    aims-back: They are aiming at you.
    armed:
      one: They hold at most {count} live bullet.
      other: They hold at most {count} live bullets.
    unarmed: They have no live bullet left.
    scare: Your Click may scare them off.
    wound: Your {card} can cost them their share.
    stay: Stay for a share of the {money}.
    withdraw: Leave the {money} to the others.
    coward: Withdraw, and score {money}.
    lie-low: "Withdraw: just survive, and you win."
    guns: "Live bullets among unseen cards: {gunmen}."
    gunman: "{seat}\_{live}\_of\_{total}"
    crowd: "Live bullets among the unseen cards of those aiming at you: {live} of {total}."
    no-guns: No gun is on you.
    deadly:
      one: "One wound would kill you."
      other: "You would die of {count} wounds."
    survivable:
      one: You risk at most {count} wound, not your life.
      other: You risk at most {count} wounds, not your life.
    outdrawn: Your Triple Bang! fires first, so you are safe.
    harmless: Nothing can wound you.
    blast: "{seat} has a grenade out."
    share: Joining the split pays you {money}.
    no-share: "Keep your power: joining now would pay {money}."
    swap:
      one: Trade a {card} for it, and you hold {count} live bullet.
      other: Trade a {card} for it, and you hold {count} live bullets.
    no-swap:
      one: Keep your hand, with its {count} live bullet.
      other: Keep your hand, with its {count} live bullets.
    calls: "Calls so far: {count} of 3."
    suspects: "The cop is one of these: {seats}."
    unmasked: Only {seat} can be the cop.
    call: Make call {count} of 3.
    wait: Wait, with {count} of 3 calls made.
    cover:
      one: A call leaves {count} other suspect besides you.
      other: A call leaves {count} other suspects besides you.
    no-cover: A call proves that you are the cop.
    chances:
      one: The telephone can ring in {count} more round.
      other: The telephone can ring in {count} more rounds.
    last-chance: The telephone will not come again.
    hunt: Keep {seat} from the telephone.
    hunt-fire: Use a live bullet, to keep a suspect from the telephone.
    hunt-save: It takes bullets to stop the cop.
    hunt-stay: Stay, to fire at a suspect.
