visit:
  take-back: Ripensaci
  done: Cala il sipario
  ending: Tra un attimo il sipario cala da sé. Fino ad allora puoi ripensarci.
count:
  waiting: "Il padrino aspetta: {seats}."
pause:
  heard: "Fatto: {seats}. Qualcun altro?"
why:
  loads-later: Carichi dopo, quando si vede dove mirano tutti. Ora scegli il bersaglio.
cash:
  note:
    drag: Trascina una carta su un gangster per caricare e mirare, o scegli prima l'una e poi l'altro.
    bluff: Anche scarica, la pistola fa paura.
  chosen:
    aim: "Miri a: {seats}."
    grenade: La granata è fuori.
    stay: Resti.
    withdraw: Ti ritiri.
    call: Chiami la centrale.
    pass: Passi il telefono.
    silence: Tieni il potere per dopo.
    swap: "Riprendi il Triplo Bang! Scarti: {card}."
    share: Avrai la tua parte. Gli altri lo sapranno alla spartizione.
briefing:
  cop: Sei sotto copertura. Chiama quando hai il telefono. Fai tre chiamate, sopravvivi all'ottavo round e vinci solo tu. Intanto, fai il gangster.
  gangster: "Uno degli altri è uno sbirro. Guarda chi ha il telefono a ogni chiamata. Colpisci presto: se chiama tre volte e sopravvive, vi batte tutti."
  cop-boxed: Sei sotto copertura. Fai tre chiamate entro il round 6, poi ritirati al massimo una volta e sopravvivi all'ottavo. Non hai altro modo di vincere.
  gangster-boxed: "Uno degli altri è uno sbirro: gli servono tre chiamate entro il round 6. Guarda chi ha il telefono. Poi uccidilo, o fallo ritirare due volte."
  unasked: Agisce da sé, e resta segreto finché non fa la differenza in gioco.
  kid: Per ora trascina una carta su chiunque, come gli altri. Così la carichi soltanto.
  cunning: Per ora trascina una carta qualsiasi sul bersaglio, come gli altri. Così miri soltanto.
  insane: Usa il suo pulsante.
  second-gun: Trascina una carta per ciascuna.
  asked: Te lo chiederà il gioco.
  pause: Fatti avanti a «Qualche potere?»
seat-keys:
  title: I tasti per la conta
  button: Tasti
  how: "Appoggia un dito su ciascuno dei tuoi due tasti e provali. Provate anche tutti insieme: certe tastiere perdono i tasti premuti nello stesso istante. Per cambiare un tasto, sceglilo."
  first: Resta, o passa il telefono
  second: Ritirati, o chiama
  usual: Tasti predefiniti
  done: Fatto
  press: "{seat}, premi il nuovo tasto. Esc lascia quello di prima."
  untried: "Ancora da provare: {seats}."
  all-work: Tutti i tasti funzionano.
  nobodys: Il tasto {key} non è di nessuno.
  clash: Il tasto {key} è già di {seat}. Premine un altro.
  modifier: Quel tasto cambia l'effetto dei tasti degli altri. Premine un altro.
  taken: Quel tasto serve al gioco. Premine un altro.
  unusable: Va bene solo una lettera, una cifra, un segno o un tasto del tastierino numerico.
