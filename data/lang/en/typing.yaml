typing:
  cannot-draw: That letter or symbol cannot be shown in the game.
  too-long: A name can have up to {most} characters.
  not-a-deal: A deal is a whole number from 0 to {most}.
  nothing-to-paste: There is no text to paste.
