peek:
  look: Peek
  hide: Hide cards
