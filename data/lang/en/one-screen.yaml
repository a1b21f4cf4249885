visit:
  take-back: Take it back
  done: Drop the curtain
  ending: The curtain falls by itself in a moment. Until then you can take this back.
count:
  waiting: "The godfather is waiting: {seats}."
pause:
  heard: "Heard: {seats}. Anyone else?"
why:
  loads-later: You load later, once the aims are shown. For now, choose whom to aim at.
cash:
  note:
    drag: Drag a card onto a gangster to load and aim, or choose the card and then the gangster.
    bluff: An empty gun scares just as well.
    drag-loaded: That card is loaded. Drag it onto a gangster, or choose one.
  chosen:
    aim: "Aiming at: {seats}."
    grenade: The grenade is out.
    stay: You stay.
    withdraw: You withdraw.
    call: You call the station.
    pass: You pass the telephone on.
    silence: You keep your power for later.
    swap: "Your Triple Bang! comes back. Discarded: {card}."
    share: You are in on the split. The others learn of it when the loot is shared.
  in-the-gun: Loaded
briefing:
  cop: You are undercover. Call when you hold the telephone. Make three calls and live through round 8, and you win alone. Until then, play the gangster.
  gangster: "One of the others is a cop. Note who holds the telephone when a call is made. Strike early: a cop who makes three calls and survives beats you all."
  cop-boxed: You are undercover. Make three calls by round 6, withdraw at most once after the third, and live through round 8. You can win in no other way.
  gangster-boxed: One of the others is a cop, who needs three calls by round 6. Note who holds the telephone. After the third call, kill the cop, or force two retreats.
  unasked: It works by itself, and stays secret until it makes a difference.
  kid: For now, drag a card onto anyone, as the others do. That only loads it.
  cunning: For now, drag any card onto your target, as the others do. That only aims.
  insane: Use its button first.
  second-gun: Drag a card for each of them.
  asked: You will be asked when you can.
  pause: Choose your name at “Any powers?”
seat-keys:
  title: Keys for the count
  button: Keys
  how: Rest a finger on each of your two keys, and try both. Try all together too, since some keyboards miss keys that are pressed at once. To change a key, choose it.
  first: Stay, or pass the telephone
  second: Withdraw, or call
  usual: The usual keys
  done: Done
  press: "{seat}, press the new key. Esc keeps the old one."
  untried: "Still to try: {seats}."
  all-work: Every key works.
  nobodys: Nobody has the key {key}.
  clash: "{seat} already has the key {key}. Press another."
  modifier: That key changes what other people's keys do. Press another.
  taken: The game needs that key for itself. Press another.
  unusable: Only a letter, a digit, a sign or a key of the number pad will do.
  seat: Seat {number}
button:
  group-lesson: Lesson for a group
  try-keys: Try the keys
welcome:
  group-lesson: Is anyone new? Learn the curtain, the keys, the powers and the cop together, in two minutes.
  try-keys: Each of you has two keys for the count of three. Try them now, or choose others.
group-lesson:
  curtain: "You split loot at gunpoint for eight rounds, and the richest survivor wins. Secrets stay behind this curtain: when it names someone, the rest look away. This once, all may watch.\n{seat}, choose “That's me”."
  visit: "The first visit tells you your power and your secret. One drag loads and aims, and you can take it back until the curtain falls. In a real game everyone has such a visit.\nDrag a card onto a gangster."
  keys: "With a gun on you, stay for a share and risk a wound, or withdraw in shame. Each has two keys. The godfather counts and waits for all; your last tap before “three” stands, unseen.\nEveryone, tap one of your keys."
  powers: "Any powers? With powers on, each has a secret one, and most work by themselves. The Specialist and the Tough speak up here. All who might be one are named, so that gives nobody away.\n{seat} is the Tough. Choose a name, or carry on."
  telephone: "One of you may be an undercover cop. Before each split the telephone goes round those who stayed unhurt. All learn whether a call was made, but not by whom.\nToday the cop is {cop}. Whoever has the telephone, tap a key."
  early: "A cop who makes three calls and lives through round 8 wins alone. After the third call the cop need only withdraw, and cannot be hit. So note who held the telephone.\nStop the cop early, before the third call."
  boxed: "The boxed rules make it harder for the cop. The telephone stops after round 6, money cannot win for the cop, and withdrawing twice after the third call loses.\nTurn them on at set-up if the cop wins too often."
  keys-curtain: With a gun on you, stay for a share and risk a wound, or withdraw in shame. Without the keys, each chooses behind the curtain.
  powers-curtain: Whoever speaks up goes behind the curtain, with a power to use or without. So speaking up proves nothing.
  telephone-curtain: One of you may be an undercover cop, and today it is {cop}. Before each split the telephone goes round those who stayed unhurt. All learn whether a call was made, but not by whom.
lesson:
  which: Learn by yourself, in about five minutes, or as a group round this screen, in two.
