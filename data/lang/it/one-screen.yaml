visit:
  take-back: Ripensaci
  done: Cala il sipario
  ending: Tra un attimo il sipario cala da sé. Fino ad allora puoi ripensarci.
count:
  waiting: "Il padrino aspetta: {seats}."
pause:
  heard: "Fatto: {seats}. Qualcun altro?"
why:
  loads-later: Caricherai dopo, quando si vede dove mirano tutti. Ora scegli il bersaglio.
cash:
  note:
    drag: Trascina una carta su un gangster per caricare e mirare, o scegli prima l'una e poi l'altro.
    bluff: Anche scarica, la pistola fa paura.
    drag-loaded: Questa carta è in canna. Trascinala su un gangster, o scegline uno.
  chosen:
    aim: "Miri a: {seats}."
    grenade: Hai estratto la granata.
    stay: Resti.
    withdraw: Ti ritiri.
    call: Chiami la centrale.
    pass: Passi il telefono.
    silence: Tieni il potere per dopo.
    swap: "Riprendi il Triplo Bang! Scarti: {card}."
    share: Riceverai la tua parte. Gli altri lo sapranno alla spartizione.
  in-the-gun: In canna
briefing:
  cop: Sei sotto copertura. Chiama quando hai il telefono. Fai tre chiamate, sopravvivi all'ottavo round e vinci solo tu. Intanto, fai il gangster.
  gangster: "Tra gli altri c'è uno sbirro. Guarda chi ha il telefono a ogni chiamata. Colpisci presto: se chiama tre volte e sopravvive, vi batte tutti."
  cop-boxed: Sei sotto copertura. Fai tre chiamate entro il round 6, poi ritirati al massimo una volta e sopravvivi all'ottavo. Non hai altro modo di vincere.
  gangster-boxed: "Tra gli altri c'è uno sbirro: gli servono tre chiamate entro il round 6. Occhio al telefono. Dopo la terza, uccidilo, o fallo ritirare due volte."
  unasked: Agisce da sé, e resta segreto finché non fa la differenza in gioco.
  kid: Per ora trascina una carta su chiunque, come gli altri. Così la carichi soltanto.
  cunning: Per ora trascina una carta qualsiasi sul bersaglio, come gli altri. Così miri soltanto.
  insane: Usa il suo pulsante.
  second-gun: Trascina una carta per ciascuna.
  asked: Il gioco te lo chiederà.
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
  seat: Posto {number}
button:
  group-lesson: Lezione di gruppo
  try-keys: Prova i tasti
welcome:
  group-lesson: Qualcuno è alle prime armi? In due minuti imparate sipario, tasti, poteri e sbirro.
  try-keys: Ognuno ha due tasti per la conta fino a tre. Provateli ora, o sceglietene altri.
group-lesson:
  curtain: "Per otto round vi spartite il bottino a mano armata: vince il più ricco tra i vivi. I segreti restano dietro il sipario: quando chiama qualcuno, gli altri non guardano. Stavolta possono.\n{seat}, scegli «Sono io»."
  visit: "Alla prima visita scopri il tuo potere e il tuo segreto. Con un solo gesto carichi e miri, e puoi ripensarci finché non cala il sipario. In partita tocca a tutti.\nTrascina una carta su un gangster."
  keys: "Sotto tiro, resti per la tua parte e rischi una ferita, o ti ritiri con vergogna. Ognuno ha due tasti. Il padrino conta e aspetta tutti; vale, in segreto, l'ultimo premuto prima del «tre».\nPremete tutti uno dei vostri tasti."
  powers: "Qualche potere? Con i poteri, ognuno ne ha uno segreto, e quasi tutti agiscono da sé. Lo Specialista e il Duro si fanno avanti qui. Compare chiunque potrebbe esserlo, così nessuno si tradisce.\n{seat} è il Duro. Scegli un nome, o proseguite."
  telephone: "Uno di voi può essere uno sbirro infiltrato. Prima di ogni spartizione il telefono gira tra chi è rimasto illeso. Tutti sanno se c'è stata una chiamata, ma non di chi.\nOggi lo sbirro è {cop}. Chi ha il telefono risponda."
  early: "Lo sbirro che fa tre chiamate e sopravvive all'ottavo round vince da solo. Dopo la terza gli basta ritirarsi, e nessuno lo colpisce. Guardate chi aveva il telefono.\nFermatelo presto, prima della terza chiamata."
  boxed: "Le regole della scatola rendono la vita dura allo sbirro. Il telefono si ferma dopo il round 6, i soldi non lo fanno vincere, e se dopo la terza chiamata si ritira due volte perde.\nAttivatele se lo sbirro vince troppo spesso."
  keys-curtain: Sotto tiro, resti per la tua parte e rischi una ferita, o ti ritiri con vergogna. Senza i tasti, ognuno sceglie dietro il sipario.
  powers-curtain: Chi si fa avanti va dietro il sipario, che abbia un potere da usare o no. Farsi avanti, quindi, non prova nulla.
  telephone-curtain: Uno di voi può essere uno sbirro infiltrato, e oggi è {cop}. Prima di ogni spartizione il telefono gira tra chi è rimasto illeso. Tutti sanno se c'è stata una chiamata, ma non di chi.
lesson:
  which: Impara per conto tuo, in circa cinque minuti, o in gruppo davanti a questo schermo, in due.
