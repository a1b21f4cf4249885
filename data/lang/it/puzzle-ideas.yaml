puzzle:
  idea:
    take-back: Non tutte le carte che vale la pena prendere stanno davanti agli altri.
    sacrifice: La legge può vincere anche se uno dei suoi uomini ci lascia la pelle.
    patch-up: "Questa vittoria costa sangue alla legge: guarda chi può permetterselo."
    lost-duel: Anche uno scontro perso può costare caro a chi lo vince.
    last-two: Arriva un momento in cui al bancone non si serve più.
    event-move: L'evento ti offre una mossa che non è scritta su nessuna delle tue carte.
    gun-swap: Un'arma sola non basta per tutto il lavoro.
    inherit: Chi cade potrebbe lasciarti qualcosa.
    event: "Di solito non funzionerebbe: leggi l'evento."
    chain: Un furto può aprire la strada a un altro.
    sure-pick: Prendere alla cieca non è un azzardo, se non c'è altra scelta.
    ability: Il tuo personaggio sa fare qualcosa che le tue carte non fanno.
    borrow: Non è solo la banda ad avere carte che fanno gola.
    closing-in: Una sedia vuota non conta per la distanza.
    stolen-gear: Qualcosa che la banda ha in gioco servirebbe di più a te.
    stolen-attack: Una delle carte che ti servono non è ancora tua.
    drain: La banda può scartare ogni BANG! una volta sola.
    price: Scopri di quale carta puoi fare a meno.
    scavenger: Qualcuno della banda ha da guadagnare da una morte a questo tavolo.
    immune: Per una volta conta anche l'angolo delle tue carte.
    unhorse: Qualcuno è più vicino di quanto sembri.
    barrel: Un colpo che la fortuna può fermare non è un colpo sicuro.
    duel-ammo: Un BANG! può servire anche senza spararlo.
    sidestep: Non tutte le difese vanno sfondate.
    plain: Conta le vite e le difese della banda, e trova una carta per ciascuna.
  title:
    take-back: Ripensamento
    sacrifice: L'estremo sacrificio
    patch-up: Prima le bende
    lost-duel: Perdere per vincere
    last-two: Il bar chiude
    event-move: Tiro da maestro
    gun-swap: Due fondine
    inherit: L'eredità
    event: Le regole della casa
    chain: Un furto tira l'altro
    sure-pick: A colpo sicuro
    ability: Un talento nascosto
    borrow: A che servono gli amici
    closing-in: Il cerchio si stringe
    stolen-gear: I ferri del mestiere
    stolen-attack: Con la stessa moneta
    drain: A corto di pallottole
    price: Il prezzo giusto
    scavenger: Niente bottino
    immune: Occhio al seme
    unhorse: Allo scoperto
    barrel: Niente al caso
    duel-ammo: Polveri asciutte
    sidestep: La porta sul retro
    plain: Piazza pulita
