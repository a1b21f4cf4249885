peek:
  look: Nakouknout
  hide: Skrýt karty
