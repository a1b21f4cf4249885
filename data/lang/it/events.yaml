# The Lone Gunslinger's events: the name, the gist that stays on the table, and the whole rule.
bang:
  event:
    blessing: Benedizione
    curse: Maledizione
    ghost-town: Città Fantasma
    gold-rush: Corsa all'Oro
    hangover: Sbornia
    shootout: Sparatoria
    daltons: I Dalton
    doctor: Il Dottore
    reverend: Il Reverendo
    sermon: Sermone
    thirst: Sete
    train-arrival: Il Treno
    high-noon: Mezzogiorno di Fuoco
    abandoned-mine: Miniera Abbandonata
    ambush: Agguato
    blood-brothers: Fratelli di Sangue
    dead-man: Dead Man
    hard-liquor: Liquore Forte
    lasso: Lazo
    law-of-the-west: Legge del West
    peyote: Peyote
    ranch: Ranch
    ricochet: Rimbalzo
    russian-roulette: Roulette Russa
    sniper: Cecchino
    judge: Il Giudice
    vendetta: Vendetta
    fistful-of-cards: Un Pugno di Carte
  event-gist:
    blessing: Ogni carta è di cuori.
    curse: Ogni carta è di picche.
    ghost-town: I morti giocano il loro turno, da fantasmi.
    gold-rush: Il turno passa in senso antiorario.
    hangover: Nessun personaggio ha la sua abilità.
    shootout: Due BANG! per turno.
    daltons: All'inizio ognuno scarta una carta blu in gioco.
    doctor: All'inizio chi ha meno vite ne recupera 1.
    reverend: Niente Birra, nemmeno per salvarsi.
    sermon: Niente BANG! nel proprio turno.
    thirst: Tutti pescano 1 carta in meno.
    train-arrival: Tutti pescano 1 carta in più.
    high-noon: Ognuno perde 1 vita all'inizio del suo turno.
    abandoned-mine: Si pesca dagli scarti e si scarta sul mazzo.
    ambush: Tutti sono a distanza 1.
    blood-brothers: La legge può dare 1 vita al compagno ferito.
    dead-man: Il primo morto ritorna con 2 vite.
    hard-liquor: Puoi recuperare 1 vita invece di pescare.
    lasso: Le carte in gioco non fanno nulla.
    law-of-the-west: La legge deve giocare la seconda carta pescata.
    peyote: "Non peschi: dici rosso o nero finché non sbagli."
    ranch: Dopo la pesca la legge può cambiare carte.
    ricochet: Scarta un BANG! per sparare a una carta in gioco.
    russian-roulette: All'inizio il primo che non schiva perde 2 vite.
    sniper: "Due BANG!, un colpo: servono due Mancato!"
    judge: Non si giocano carte blu né verdi.
    vendetta: A fine turno, se estrai cuori giochi ancora.
    fistful-of-cards: A inizio turno, un colpo per ogni carta in mano.
  event-rule:
    blessing: Ogni carta vale come cuori, anche per la banda. Così il Barile ferma sempre il colpo, la Prigione non trattiene nessuno e la Dinamite non esplode mai.
    curse: Ogni carta vale come picche, anche per la banda. Così il Barile non ferma mai il colpo, nessuno evade di Prigione e la Dinamite esplode con ogni carta dal 2 al 9.
    ghost-town: I morti, anche della banda, giocano il loro turno da fantasmi. Un fantasma pesca 3 carte e gioca, senza perdere né recuperare vite. Poi scarta la mano e muore di nuovo, senza un uccisore.
    gold-rush: Il turno passa in senso antiorario. Tutto il resto, come la Dinamite o l'Emporio, gira ancora in senso orario.
    hangover: Nessun personaggio ha la sua abilità, né nella legge né nella banda. Le vite massime non cambiano e le carte funzionano come sempre.
    shootout: Ognuno può giocare due BANG! per turno invece di uno. La banda, se può, li spara entrambi.
    daltons: Quando arriva, chi ha carte blu in gioco ne scarta una a scelta, in senso orario dallo Sceriffo. La banda scarta la Prigione, altrimenti la sua carta blu più vecchia.
    doctor: Quando arriva, i vivi che hanno meno vite di tutti ne recuperano 1 a testa, se sono feriti. Vale anche per la banda.
    reverend: Nessuno può giocare o bere una Birra, nemmeno se sta per morire. Le altre carte curano come sempre. Una Birra può ancora pagare un costo, o schivare un colpo per Elena Fuente.
    sermon: Nessuno può giocare un BANG! nel proprio turno, né usarlo in quel turno per rispondere a un Duello. Le altre carte che sparano funzionano come sempre.
    thirst: Tutti, anche la banda, pescano 1 carta in meno a inizio turno, ma sempre almeno una.
    train-arrival: Tutti, anche la banda, pescano 1 carta in più a inizio turno.
    high-noon: Ognuno perde 1 vita all'inizio del suo turno, prima di Dinamite e Prigione. Nessuno conta come uccisore. È l'ultimo evento, e resta fino alla fine della partita.
    abandoned-mine: A inizio turno si pesca dalla cima degli scarti, finché ce ne sono. Le carte scartate a fine turno vanno in cima al mazzo, dove tutti le conoscono.
    ambush: Ognuno è a distanza 1 da ogni altro, ovunque sieda. Mustang, Mirino e simili modificano ancora questa distanza.
    blood-brothers: All'inizio del suo turno lo Sceriffo o il Vice, se ha almeno 2 vite, può perderne 1 per ridarne 1 al compagno ferito. La banda non lo fa mai.
    dead-man: "Chi è morto per primo in questa partita, legge o banda, si rialza quando tocca a lui: ha 2 vite e 2 carte, e poi gioca un turno intero, pesca compresa. Succede una volta sola."
    hard-liquor: Chi è ferito può recuperare 1 vita invece di pescare a inizio turno. La banda beve quando le resta 1 vita.
    lasso: Le carte in gioco non fanno nulla, armi comprese. Non si estrae per Dinamite e Prigione, che restano dove sono. Si può ancora mettere in gioco, rubare o buttare via una carta.
    law-of-the-west: Sceriffo e Vice devono giocare la seconda carta pescata, se possono, prima di finire il turno. Nessuno è costretto a togliersi una propria carta in gioco. La banda non rispetta la legge.
    peyote: Invece di pescare, indovina se la prima carta del mazzo è rossa o nera. Se indovini, la tieni e riprovi. Se sbagli, va negli scarti e ti fermi. La banda dice sempre rosso.
    ranch: Una volta, subito dopo aver pescato, lo Sceriffo o il Vice può scartare dalla mano quante carte vuole e pescarne altrettante. La banda non lo fa mai.
    ricochet: Nel tuo turno, anche più volte, scarta un BANG! per sparare a una carta in gioco altrui, ovunque sia. Se chi la tiene non schiva, la perde. Nessuno difende Prigione o Dinamite. La banda usa così i BANG! che le avanzano.
    russian-roulette: Quando arriva, ognuno a turno affronta un colpo, in senso orario dallo Sceriffo, giro dopo giro. Il primo che non schiva perde 2 vite, e finisce lì. La banda schiva ogni volta che può.
    sniper: Nel tuo turno scarta due BANG! per un solo colpo entro la gittata, che si schiva con due Mancato! Si può ripetere e non consuma il tuo unico BANG! La banda lo fa ogni volta che gliene avanzano due.
    judge: Nessuno può giocare carte blu o verdi, nemmeno un'arma o la Prigione. Quelle già in gioco funzionano come sempre.
    vendetta: Alla fine del suo turno ognuno, anche la banda, estrae la prima carta del mazzo. Se è di cuori gioca un altro turno intero, ma mai un terzo.
    fistful-of-cards: All'inizio del suo turno ognuno affronta un colpo per ogni carta che ha in mano in quel momento. Ogni colpo non schivato toglie 1 vita. È l'ultimo evento, e resta fino alla fine della partita.
