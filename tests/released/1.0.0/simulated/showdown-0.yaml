# Played by bots: easy, easy
format: 1
game: showdown
seed: 0
moves:
  - stack battery
  - stack battery
  - bid 1
  - bid 2
  - stack blank
  - stack beartrap
  - bid 1
  - bid 2
  - fold
  - flip river
  - stack blank
  - stack blank
  - bid 1
  - bid 2
  - fold
  - flip river
  - stack battery
  - stack blank
  - bid 1
  - bid 2
  - fold
  - flip river
  - stack blank
  - stack beartrap
  - bid 1
  - bid 2
  - fold
  - flip river
  - stack beartrap
  - stack blank
  - bid 1
  - bid 2
  - fold
  - flip river
