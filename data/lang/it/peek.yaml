peek:
  look: Sbircia
  hide: Nascondi
  chosen:
    stack: "Sulla tua pila: {card}."
    bid: Punti {bid}.
    fold: Passi.
    river: Giri dal fiume.
    opponent: Giri dalla pila del rivale.
