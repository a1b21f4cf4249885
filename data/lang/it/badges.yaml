badge:
  two-birds:
    name: Due piccioni
    dare: Elimina due della banda in un turno, e vinci.
  last-bullet:
    name: Ultimo colpo
    dare: Vinci con lo Sceriffo all'ultima vita.
  teetotal:
    name: Astemio
    dare: Vinci senza Birra né altre bevute.
  high-noon-duel:
    name: Faccia a faccia
    dare: Elimina l'ultimo della banda in un Duello.
  not-a-scratch:
    name: Neanche un graffio
    dare: Vinci senza che il Vice sia mai ferito.
  full-jail:
    name: Celle piene
    dare: Metti in Prigione due della banda insieme, e vinci.
  plain-colt:
    name: La vecchia Colt
    dare: Vinci dal livello 2 in su senza mettere in gioco armi.
  seven-suns:
    name: Sette soli
    dare: Finisci la sfida del giorno per sette giorni di fila.
  full-posse:
    name: Dieci cappelli
    dare: Vinci con dieci Sceriffi diversi.
  long-rider:
    name: Cavaliere
    dare: Finisci La lunga cavalcata dal grado 1 in su.
  top-rung:
    name: In cima
    dare: Vinci l'ultima tappa della pista.
  living-legend:
    name: Leggenda vivente
    dare: Finisci La lunga cavalcata al grado 5.
  barefaced:
    name: Faccia tosta
    dare: Vinci con due bluff che portano il rivale su un Pugno.
  clean-sweep:
    name: Cappotto
    dare: Vinci senza perdere una carta.
  deep-water:
    name: Acque profonde
    dare: Realizza una puntata di 4 o più, e vinci.
  running-on-fumes:
    name: In riserva
    dare: Vinci con 3 di energia o meno.
  comeback:
    name: Rimonta
    dare: Rimonta e vinci con una carta contro tre o più.
  last-rival:
    name: Campione
    dare: Batti l'ultimo dei cinque rivali.
  inside-job:
    name: La talpa
    dare: Da sbirro fai tre chiamate, sopravvivi e vinci.
  stitched-up:
    name: Tutto cerotti
    dare: Vinci a una sola ferita dalla morte.
  nerves-of-steel:
    name: Nervi d'acciaio
    dare: Vinci senza mai ritirarti.
  empty-threat:
    name: Minaccia a vuoto
    dare: Per tre volte resta e fai ritirare qualcuno con un Clic. Poi vinci.
  chicken-dinner:
    name: Pollo d'oro
    dare: Ritirati tre volte, e vinci lo stesso da più ricco.
  lions-share:
    name: Parte del leone
    dare: Prendi tutto per te il bottino di un round.
