peek:
  look: Peek
  hide: Hide cards
  chosen:
    stack: "For your stack: {card}."
    bid: You bid {bid}.
    fold: You fold.
    river: You flip from the river.
    opponent: You flip from your rival's stack.
