typing:
  cannot-draw: Il gioco non può mostrare questa lettera o simbolo.
  too-long: Un nome può avere al massimo {most} caratteri.
  not-a-deal: Serve un numero intero da 0 a {most}.
  nothing-to-paste: Non c'è testo da incollare.
