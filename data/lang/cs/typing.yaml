typing:
  cannot-draw: Toto písmeno nebo znak hra neumí zobrazit.
  too-long: Jméno může mít nejvýše {most} znaků.
  not-a-deal: Číslo rozdání je celé číslo od 0 do {most}.
  nothing-to-paste: Ve schránce není žádný text.
