peek:
  look: Nakouknout
  hide: Skrýt karty
  chosen:
    stack: "Na hromádku: {card}."
    bid: Sázíte {bid}.
    fold: Skládáte.
    river: Otáčíte kartu z řeky.
    opponent: Otáčíte kartu ze soupeřovy hromádky.
