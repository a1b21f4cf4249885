# Made by `python -m tools.fit_cash --games 4000`. The signs are in game/cash/bots/judgement.py.
winning:
  score: -0.136
  score, late: 0.951
  one life: 0.003
  one life, early: -0.791
  two lives: 0.303
  two lives, early: -0.366
  live cards: 0.242
  live cards, early: 0.145
withdrawing:
  anyone: -1.379
  danger: 3.182
  danger, one life: 0.682
  danger, two lives: 0.945
  one life: 1.111
  loot a head: -0.962
  lead, late: 0.486
  last round: -1.716
  last round, safe lead: 2.343
  has withdrawn: 1.663
  has stayed: -1.617
  super coward: 1.149
  cop with three calls: 2.077
aiming:
  behind: -0.504
  leads: 0.555
  one life: 0.305
  grudge: 0.6
  suspect: 3.194
