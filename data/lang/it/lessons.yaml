# The notes of the lessons.
lessons:
  bang:
    law: Giochi con i due posti blu, lo Sceriffo e il Vice. Le pallottole sono le loro vite. Se lo Sceriffo muore, perdi.
    gang: "Gli altri quattro sono la banda. Eliminali tutti per vincere: sono già malconci. Hanno le carte scoperte accanto a sé; quelle dello Sceriffo sono il ventaglio in basso."
    boxed: "Nel BANG! in scatola, ruoli e mani sono segreti. Qui è tutto scoperto e la banda segue un copione. Tu giochi con due posti, e non incassi taglie per i Fuorilegge."
    distance: "La distanza si conta in posti attorno al tavolo, e la leggi sotto ogni nome. Senza una carta arma spari solo a distanza 1: ai due con il bersaglio."
    gun: "Vulture Sam è a distanza 2, quindi ti serve un'arma. Le armi sono carte blu: restano in gioco e valgono sempre.\nGioca la Schofield dalla tua mano."
    waste: "Ora l'arma è un gettone tondo, e il numero è la tua gittata: 2. Un BANG! toglie 1 vita. Provalo prima sul tuo vicino.\nScegli il BANG!, poi Bart Cassidy."
    undo: "Bart aveva un Mancato!: colpo sprecato. Poco male, puoi annullare le mosse quante volte vuoi.\nPremi Annulla, la freccia in alto a sinistra."
    shoot: "Hai di nuovo il BANG! Sam non ha Mancato!, e gli resta una vita. Le carte marroni come questa valgono una volta.\nScegli il BANG!, poi Vulture Sam."
    barrel: "Fuori uno! Puoi sparare un solo BANG! per turno, ma giocare quante altre carte vuoi. Il Barile ferma un colpo se dal mazzo esce cuori.\nGioca il Barile."
    odds: "Il numero sotto il Barile è la probabilità che esca cuori. Dipende dalle carte rimaste nel mazzo.\nClicca il mazzo per sfogliarlo, o scegli Avanti."
    piles: "Ognuno della banda gioca dalla cima della sua pila, a destra, e salta ciò che non serve. I numeri danno l'ordine: Bart giocherà BANG!, poi Indiani!"
    intents: "Sopra ogni pila leggi cosa ha in mente chi la tiene; accanto a Sceriffo e Vice, cosa rischiano. «Forse» vuol dire che dipende dal caso, o da te.\nPassa il mouse su una scritta per i dettagli."
    end: "Prima Bart pesca due carte, che vanno in cima e possono cambiargli i piani. Tieni pronto il tuo Mancato!\nScegli Fine turno."
    dodge: "Ecco il colpo, e niente cuori per il tuo Barile. Puoi incassarlo, o rispondere con una carta.\nGioca il Mancato!"
    indians: "Indiani! Tutti gli altri scartano un BANG! o perdono 1 vita, anche i compari di Bart. Il primo è il tuo Vice.\nScarta il BANG! evidenziato."
    deputy: "Feriti lo Sceriffo e due della banda. Ora giochi con il Vice. I morti non contano per la distanza, quindi Bart è suo vicino.\nScegli il BANG! evidenziato, poi Bart."
    again: "Bart ha schivato con l'ultimo Mancato! Ma ogni personaggio ha un'abilità, e Willy the Kid spara quanti BANG! vuole.\nScegli il BANG!, poi di nuovo Bart."
    disarm: "Fuori due! Rose Doolan si ripara dietro un Barile. Cat Balou butta via una carta di chiunque, a qualsiasi distanza.\nScegli Cat Balou, poi il Barile di Rose."
    enemies: "Tocca alla banda. I Fuorilegge, come Rose, attaccano lo Sceriffo. Il Rinnegato, Lucky Duke, attacca prima il Vice.\nScegli Fine turno e guarda."
    beer: "Cuori! Stavolta il Barile ha fermato il colpo. Tocca di nuovo allo Sceriffo, che ha pescato due carte. Una Birra ridà 1 vita.\nGioca la Birra."
    gatling: "Gli ultimi due hanno 1 vita e nessun Mancato! La Gatling spara a tutti gli altri, vicini o lontani. Il Vice può reggere un colpo.\nGioca la Gatling."
    won: La città è salva! Una vera banda parte con tutte le vite, quindi occhio alle pile. A fine turno tieni una carta per ogni vita. Nel dubbio, premi H per un consiglio.
  showdown:
    goal: Tu sei Ruggine, e Neon è il tuo rivale. Avete le stesse quattro carte. Chi perde un round perde una carta, e un robot senza carte ha perso la partita.
    cards: A ogni round calate delle carte coperte. Poi puntate su quante ne girerete senza trovare un Pugno. Chi punta di più deve dimostrarlo.
    stack: "Ogni robot ha la sua pila, e chi punta gira prima quella. Parti quindi con una carta sicura.\nScegli il Vuoto dalla tua mano, in basso."
    bid: "Anche Neon ha calato una carta, quindi puoi aprire le puntate. Una carta sicura la conosci: la tua.\nPremi 1 nella fila delle puntate."
    river: Neon ha passato e tu hai girato il Vuoto. Il round è tuo! Una carta di Neon, a caso, è finita nel fiume. Non sai quale.
    trap: "Ora una trappola. Chi gira un Pugno perde il round, quindi lascia il tuo dove Neon lo troverà.\nCala il Pugno."
    bluff: "Punta come se la tua carta fosse sicura. È un bluff: se Neon passa, dovrai girare il tuo Pugno.\nPunta 1."
    fold: "Neon ha abboccato e punta 3, con due sole carte calate. La terza deve venire dal fiume, o da te.\nPassa e lascia girare Neon."
    battery: "Ha trovato il tuo Pugno! A Neon costa una seconda carta. La tua pila ti torna sempre in mano: prova un round onesto.\nCala la Batteria."
    more: "Non devi ancora puntare. Ogni carta sicura sulla tua pila è una in più da girare senza rischi.\nCala il Vuoto."
    raise: "Neon punta solo 1. Sembra proprio il tuo bluff! Se il suo Pugno è in quella pila, non può essere nel fiume.\nRilancia a 3."
    flip: "Le tue due carte erano sicure. Per la terza scegli tra la pila di Neon e il fiume. Fidati del tuo fiuto.\nScegli il fiume."
    energy: Una Tagliola! Ti costa 3 di energia, ma non è un Pugno, quindi il round è tuo. Una Batteria ne ridà 1. Occhio, un robot senza energia ha perso la partita.
    last: "Neon ha dovuto calare l'ultima carta, qualunque sia, e a mano vuota dovrà puntare. Prepara una brutta sorpresa.\nCala la Tagliola."
    call: "Neon punta 1, il minimo. Se quell'ultima carta è il Pugno, non ha scampo.\nPassa e scoprilo."
    won: Era il Pugno, e hai vinto! Ricorda ciò che vedi nel fiume, e alterna bluff e puntate oneste. Anche un vero rivale studierà le tue abitudini.
  cash:
    goal: Tu sei la Volpe. Vince il gangster più ricco ancora in vita dopo otto round. Ne mancano quattro, e il Toro ha un bel vantaggio.
    loot: A ogni round si aggiungono al bottino cinque banconote. Chi resta e non viene colpito riceve una parte uguale. Meno siete, più prendete.
    load: "Prima tutti caricano una carta segreta. Un Bang! ferisce, un Clic è una pistola scarica. Ogni carta si usa una volta.\nScegli il Bang! dalla tua mano."
    aim: "Al tre, tutti puntano la pistola. Chi viene ferito non riceve la sua parte: punta al più ricco.\nMira al Toro."
    split: "Colpito! Il Toro resta a secco e ha due ferite. La terza uccide. Voi tre prendete 20.000\_$ a testa. Nessuno dà il resto: 5.000\_$ restano per il round dopo."
    click: "Cinque delle tue otto carte sono Clic. Ma nessuno vede cosa carichi, e una pistola scarica fa paura come una carica.\nCarica un Clic."
    bluff: "Chi è sotto tiro può ritirarsi: al sicuro, ma senza la sua parte. Il Topo si spaventa facilmente.\nMira al Topo."
    shame: "Il Topo è fuggito davanti a una pistola scarica e ha un gettone vergogna. Ognuno costa 5.000\_$ alla fine. Il Toro ha ferito la Vipera, così avete diviso in due."
    save: "Stavolta il bottino è magro. Tieni la carta migliore per l'ultimo round.\nCarica l'altro Clic."
    viper: "La Vipera ha due ferite, e forse non oserà sfidare una pistola.\nMira alla Vipera."
    withdraw: "Due pistole puntate su di te! Hai già una ferita, altre due ti ucciderebbero, e i morti perdono tutto. Non ne vale la pena.\nRitirati."
    triple: "Meno male: erano cariche entrambe! Ora l'ultimo round, con il bottino più grosso. Il Triplo Bang! spara prima di ogni Bang!\nCarica il Triplo Bang!"
    richest: "Il Toro è ancora il più ricco, ma è a una ferita dalla morte.\nMira al Toro."
    stay: "Anche il Toro mira a te. Ma ha già usato il Triplo Bang!, quindi spari prima tu, e chi è ferito non spara il suo Bang!\nResta."
    won: "La notte è tua, anche con 5.000\_$ persi per la vergogna! In una partita vera, passa il mouse su un gangster per vedere le carte che ha scoperto. Poi prova i poteri o lo sbirro."
  dodge-city:
    green: "Dodge City porta le carte verdi. Si mettono in gioco come le blu, ma valgono una volta sola. Il Sombrero ferma un colpo.\nGioca il Sombrero."
    ability: "Alcune nuove abilità le usi quando vuoi, e hanno un pulsante. Il tuo Sceriffo, Chuck Wengam, può cedere 1 vita per due carte.\nPremi Pesca 2 carte, a destra."
    price: "Il Riparo mette Pixie Pete fuori tiro. Ma lo Springfield che hai pescato spara ovunque, ma ha un costo.\nScegli lo Springfield, poi Pixie Pete."
    pay: "Il costo è un'altra carta della tua mano. Va bene una qualsiasi: dai quella che ti serve meno, e tieni la Schivata.\nPaga con l'Emporio."
    waiting: "Uno in meno! Il Sombrero non è ancora pronto: una carta verde aspetta il turno dopo, di chiunque sia. Sean Mallory ha due colpi per te.\nScegli Fine turno."
    dodge: "Ecco il primo. Una Schivata ferma un colpo come un Mancato!, e poi ti fa pescare una carta.\nGioca la Schivata."
    cover: "Un Pugno è un colpo a distanza 1 che non conta come il BANG! del turno. Ora il Sombrero è pronto, e risponde dal tavolo.\nScegli il Sombrero."
    knife: "Le altre carte verdi si usano nel proprio turno. Il tuo Vice ha già in gioco un Pugnale: un colpo a distanza 1.\nScegli il Pugnale sul tavolo, poi Sean."
    won: "Dodge City è salva! Anche la banda mette in gioco carte verdi, e le usa appena può: occhio al suo lato del tavolo. Nel regolamento trovi ogni nuova carta e personaggio."
  events:
    now: "Un evento cambia le regole per tutti, per un giro. Quello in vigore è in alto: ora è Sparatoria. Passaci sopra per leggere tutta la regola."
    first: "Tocca al tuo Vice. La sua vicina, Rose Doolan, ha 2 vite e niente con cui schivare.\nScegli il BANG! evidenziato, poi Rose."
    second: "Di solito avresti finito di sparare. Ma la Sparatoria concede due BANG! per turno, anche alla banda.\nScegli l'altro BANG!, poi Rose."
    next: "Una in meno! Vedi sempre il prossimo evento, così puoi prepararti. Qui è Cecchino. Quelli dopo sono segreti: sai solo quanti sono."
    end: "Un nuovo evento arriva all'inizio di ogni turno dello Sceriffo, tranne il primo, e sostituisce il vecchio. Ora tocca a lui.\nScegli Fine turno."
    snipe: "Alcuni eventi ti danno una nuova mossa, con un pulsante. Contro il cecchino servono due Mancato!, e Willy the Kid ne ha uno.\nPremi Tiro da cecchino, poi scegli Willy."
    pay: "Il colpo costa due BANG! della tua mano. Si pagano uno alla volta.\nScegli il BANG! evidenziato, fino a pagarli entrambi."
    won: "Appena in tempo! Poi veniva Mezzogiorno di Fuoco, che toglie 1 vita a ognuno all'inizio del turno. L'ultimo evento resta fino alla fine: non tirarla per le lunghe."
