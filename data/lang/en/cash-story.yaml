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
    dropped: Lets {target} off
    stopped: Too slow for {target}
  dead: Dead, and out of the money
  wounds:
    one: "{count} wound"
    other: "{count} wounds"
  shame: "Withdrew: shame"
  unhurt: Unhurt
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
