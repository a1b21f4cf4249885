# The review of a game.
button:
  review: Review
tool:
  review: Summary
  review-rule: Back to what decided the game. (Esc)
review:
  working: Going over the game…
  unfinished: An unfinished game
  stopped:
    one: It stopped after {count} move.
    other: It stopped after {count} moves.
  chart: Your chance of winning, move by move
  turning:
    title: Turning points
    onwards: See the turning points
    page: Turning point {number} of {total}
  doubtful:
    title: Where the strongest bot differs
    onwards: See these choices
    page: Choice {number} of {total}
  strokes: Strokes of luck, good and bad
  round: Round {number}
  round-of: Round {number}, {seat}
  instead: "“{made}” instead of “{better}”"
  you-played: You played
  better: Better
  bots-choice: The strongest bot
  share: The bot's pick {share} of the time
  try-again: Try again from here
  hint: "Hint for {seat}: {move}"
  next-move: A turning point. You played “{made}”, and “{better}” was better.
  secret-hint: "{seat} is to move, and a hint would give their cards away. Show the secrets first."
  secret-review: This game is unfinished, and a review shows everyone's cards. Show the secrets first.
  no-doubts: "Nowhere: at no choice does it clearly prefer another move."
  no-surprises: No card went against its odds.
  odds: The chance of that was {chance}.
  due: "{seat}, by the odds"
  met: "{seat}, in fact"
  decimal: "{whole}.{tenths}"
  bang:
    sum: How it adds up
    deal: The deal
    moves: Your moves
    luck: All the luck
    end: The result
    left: When it stopped
    points: The figures are the coach's estimates, in points of your chance of winning.
    matched: "Choices as good as the coach's: {matched} of {choices}."
    chance: "Chance of winning: {chance}"
    sure: A sure win this turn
    clean: "None. A clean game: no move of yours cost as much as 5 points."
    inches: None stands out. No move cost as much as 5 points, but the small slips added up.
    calm: No single turn of the cards made much difference.
    biggest-move: The costliest move was “{made}”, in round {number}.
    biggest-miss: In round {number}, “{better}” began a win that needed no luck.
    best-luck: "Your best luck came in round {number}: {what}"
    worst-luck: "The hardest blow came in round {number}: {what}"
    verdict:
      won-soundly: "A win well earned\nThe deal gave you a chance of {start}, and you gave very little of it away."
      won-against-odds: "Good play, and the luck it needed\nThe deal gave you a chance of only {start}. You gave very little away, and the cards did the rest."
      won-despite-slips: "A win, with a few slips\nThe deal gave you a chance of {start}. Your moves gave some of it away, and the cards gave it back."
      won-by-luck: "Luck was on your side\nThe deal gave you a chance of {start}. Your moves made it harder, and the cards more than made up for them."
      lost-a-win: "The win was in your hands\nThis game was yours to take, whatever the deck held."
      lost-to-the-deal: "The deal was against you\nIt gave you a chance of only {start}, so even the coach would lose most such games."
      lost-by-moves: "Your moves decided it\nThe deal gave you a chance of {start}, and your moves cost more than bad luck did."
      lost-despite-luck: "Your moves decided it\nThe deal gave you a chance of {start}, and on the whole the cards were kind after that."
      lost-by-inches: "Small slips added up\nThe deal gave you a chance of {start}. No move was a blunder, but together they cost more than bad luck did."
      lost-to-luck: "Bad luck decided it\nThe deal gave you a chance of {start}. The cards took most of it, and your moves far less."
      lost-to-both: "Part bad luck, part your moves\nThe deal gave you a chance of {start}. The cards and your moves each took a good share of it."
      left-ahead: "Unfinished, and you were ahead\nThe deal gave you a chance of {start}, and it stood at {last} when the game stopped."
      left-open: "Unfinished, and wide open\nThe deal gave you a chance of {start}, and it stood at {last} when the game stopped."
      left-behind: "Unfinished, with the gang ahead\nThe deal gave you a chance of {start}, and it stood at {last} when the game stopped."
    stroke:
      dynamite: The Dynamite blows up on {seat}.
      barrel-saves: "{seat} turns a heart, and cover stops the shot."
      barrel-fails: "{seat} turns no heart, so cover is no help."
      jailed: "{seat} loses a turn in Jail."
      freed: "{seat} breaks out of Jail."
      night: Night falls, and the gang heals.
      death: "{seat} draws {cards}, and {target} dies in that turn."
      wounds:
        one: "{seat} draws {cards}, and the law loses {count} life."
        other: "{seat} draws {cards}, and the law loses {count} lives."
      store: The General Store offers {cards}.
      blind: A blind pick from {target}'s hand finds {card}.
      wrong-guess: "{seat} guesses the wrong colour."
      gang: The next two characters to choose from are turned up.
      harmless: "{seat} draws {cards}, and wounds no lawman."
      draw: "{seat} draws {cards}."
      mild:
        one: "{seat} draws {cards}, and the law loses only {count} life."
        other: "{seat} draws {cards}, and the law loses only {count} lives."
    other-moves: Other moves
    small-slips: Small slips
    won-back: Your chance went from {start} to {last}. On the way your moves gave up a lot of ground, and luck won all of it back.
    partly-won-back: Your chance went from {start} to {last}. Luck gave you fresh chances on the way, and your moves let those go too.
    more-slips: Besides the turning points below, other moves cost something too.
  showdown:
    account:
      one: "{seat} lost {count} round: {ways}."
      other: "{seat} lost {count} rounds: {ways}."
    lost-made: "{count} to the rival's bid"
    lost-own: "{count} on their own Hit"
    lost-blind: "{count} on a Hit flipped blind"
    lucky: "{seat} met fewer Hits than the odds would have it."
    unlucky: "{seat} met more Hits than the odds would have it."
    even: Luck in the flips played little part.
    bars: Hits met in blind flips
    footnote: The odds assume that a rival stacks at random, so a well-laid trap counts as bad luck here. The strongest bot mixes its play on purpose.
    stack: Stack the {card}
    flip-river: Flip from the river
    flip-opponent: Flip from the rival's stack
    stroke:
      hit-river: "{seat} flips a Hit in the river."
      hit-rival: "{seat} flips the rival's Hit."
      safe-river: "{seat} finds no Hit in the river."
      safe-rival: "{seat} finds no Hit on the rival's stack."
    untested: "{seat} never flipped a card blind."
  cash:
    account: "{seat} {ways}."
    shared:
      one: shared the loot in {count} round
      other: shared the loot in {count} rounds
    withdrew:
      one: withdrew in {count} round
      other: withdrew in {count} rounds
    wounded:
      one: was wounded in {count} round
      other: was wounded in {count} rounds
    lucky: "{seat} met fewer live bullets than the odds would have it."
    unlucky: "{seat} met more live bullets than the odds would have it."
    even: The bullets came about as the odds would have it.
    bars: Live bullets met on staying
    bars-spared: Live bullets spared, against the odds
    footnote: The odds count each gunman's unseen cards. Gangsters choose what they load, so this is only partly luck. The strongest bot mixes its play on purpose.
    load: Load a {card}
    swap: Trade a {card}
    aim: Aim at {target}
    aim-grenade: Aim at {target}, with the grenade
    stroke:
      live: "{seat}'s gun on {target} is live."
      click: "{seat}'s gun on {target} only clicks."
    untested: "{seat} never had to stand and face a shot."
