recap:
  title: The round is over
  next: Next round
  result: The reckoning
  no-shame: Nobody withdrew, so nobody took a shame marker.
  price: Whoever withdrew took a shame marker. Each costs {money} at the end.
  price-powers: Each shame marker costs {money} at the end, unless it is the Super Coward's.
  shot:
    hit: Hits {target}
    click: An empty gun on {target}
    bluff: A bluff, and {target} ducks
    ducked: "{target} ducks in time"
    dropped: No shot at {target}
    stopped: Shot before firing at {target}
  dead: Dead, and out of the money
  wounds:
    one: "{count} wound"
    other: "{count} wounds"
  shame: "Withdrew: shame"
  unhurt: Not hit
  total: has {money}
  loot: "Loot: {money}"
  left: "Left: {money}"
  no-shares: No shares
  split:
    over: Fewer than two gangsters are alive, so the game ends with no split.
    blast: The grenade went off, so there is no split.
    nobody: "Nobody is left to share: everyone withdrew or was shot."
    indivisible: These notes do not divide equally, and nobody makes change.
    remainder: These notes allow no larger equal share, and nobody makes change.
    even: The notes divide equally, with nothing left over.
    alone: With nobody to share with, one gangster takes it all.
  stays: "{money} stays for the next round."
  lost: It was the last round, so {money} goes to nobody.
  held: The telephone went round {seats}.
alarm:
  third-call: The third call! The police are coming
  title: Alarm!
  kill: Kill the cop by the end of round 8. A cop who lives wins alone, whatever the money.
  kill-or-shame: By the end of round 8, kill the cop or make them withdraw twice after the alarm. Otherwise the cop wins alone.
  too-late: The last shot has been fired. Nothing more can be done to stop the cop.
  stopped: No suspect can win as the cop any more, so the money decides.
  who: "Under suspicion, for holding the telephone at every call:"
  suspects: "Still under suspicion: {seats}."
  news: The third call! A cop who is alive after round 8 wins alone.
  news-boxed: The third call! A cop who lives through round 8, and withdraws at most once more, wins alone.
event:
  cash:
    tally: The godfather counts the money.
    unmask: Who is the cop?
story:
  the-cop: "{seat} is the cop!"
  money: The money, round by round
  round: Round
  unseen: "Live bullets among the unseen cards: {live} of {total}."
  page:
    scores: Scores
    rounds: Round by round
  title:
    bluff: Best bluff
    coward: Biggest coward
    nerve: Nerves of steel
    deadeye: Deadeye
    haul: Biggest haul
    wanted: Favourite target
  deed:
    bluff: "Round {number}: {target} fled from a Click."
    coward:
      one: Withdrew {count} time.
      other: Withdrew {count} times.
    nerve:
      one: "Round {number}: faced {count} gun without a scratch."
      other: "Round {number}: faced {count} guns without a scratch."
    deadeye:
      one: "{count} bullet found its mark."
      other: "{count} bullets found their mark."
    haul: "Round {number}: a share of {money}."
    wanted:
      one: Aimed at {count} time.
      other: Aimed at {count} times.
