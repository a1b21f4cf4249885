# The Lone Gunslinger's events: the name, the gist that stays on the table, and the whole rule.
bang:
  event:
    blessing: Požehnání
    curse: Prokletí
    ghost-town: Město duchů
    gold-rush: Zlatá horečka
    hangover: Kocovina
    shootout: Přestřelka
    daltons: Daltonové
    doctor: Doktor
    reverend: Reverend
    sermon: Kázání
    thirst: Žízeň
    train-arrival: Příjezd vlaku
    high-noon: Pravé poledne
    abandoned-mine: Opuštěný důl
    ambush: Léčka
    blood-brothers: Pokrevní bratři
    dead-man: Mrtvý muž
    hard-liquor: Pálenka
    lasso: Laso
    law-of-the-west: Právo západu
    peyote: Peyote
    ranch: Ranč
    ricochet: Odražená střela
    russian-roulette: Ruská ruleta
    sniper: Odstřelovač
    judge: Soudce
    vendetta: Vendeta
    fistful-of-cards: Hrst karet
  event-gist:
    blessing: Všechny karty jsou srdcové.
    curse: Všechny karty jsou pikové.
    ghost-town: Mrtví hrají své tahy jako duchové.
    gold-rush: Hraje se proti směru hodinových ručiček.
    hangover: Žádná postava nemá schopnost.
    shootout: Dvě karty BANG! za tah.
    daltons: Na úvod každý odhodí modrou kartu ze stolu.
    doctor: "Na úvod získá 1 život, kdo jich má nejméně."
    reverend: Žádné Pivo, ani na záchranu života.
    sermon: Ve svém tahu nikdo nehraje BANG!
    thirst: Každý si líže o 1 kartu méně.
    train-arrival: Každý si líže o 1 kartu víc.
    high-noon: Každý na začátku svého tahu ztratí 1 život.
    abandoned-mine: Líže se z odhozených, odhazuje se na balíček.
    ambush: Všichni jsou ve vzdálenosti 1.
    blood-brothers: Zákon smí dát 1 život zraněnému parťákovi.
    dead-man: První mrtvý se vrací se 2 životy.
    hard-liquor: Místo lízání si smíte doplnit 1 život.
    lasso: Karty na stole nefungují.
    law-of-the-west: Zákon musí zahrát druhou líznutou kartu.
    peyote: Místo lízání hádáte barvu, dokud se nespletete.
    ranch: Po lízání si zákon smí vyměnit karty.
    ricochet: Odhoďte BANG! a střelte po kartě na stole.
    russian-roulette: "Na úvod: kdo první neuhne, ztratí 2 životy."
    sniper: Dva BANG! za výstřel, na který je třeba 2× Vedle!
    judge: Nelze hrát modré ani zelené karty.
    vendetta: Srdce na konci tahu dává další tah.
    fistful-of-cards: Na začátku tahu výstřel za každou kartu v ruce.
  event-rule:
    blessing: Všechny karty platí jako srdcové, i pro bandu. Barel tedy vždy zastaví výstřel, Vězení nikoho neudrží a Dynamit nevybuchne.
    curse: Všechny karty platí jako pikové, i pro bandu. Barel tedy výstřel nezastaví, z Vězení nikdo neuteče a Dynamit vybuchne při každé 2 až 9.
    ghost-town: Mrtví, i ti z bandy, hrají své tahy jako duchové. Duch si lízne 3 karty a hraje; životy neztrácí ani nedoplňuje. Pak odhodí karty z ruky a znovu zemře, aniž ho kdo zabil.
    gold-rush: Tahy jdou proti směru hodinových ručiček. Všechno ostatní, třeba Dynamit nebo Hokynářství, jde dál po směru.
    hangover: Žádná postava nemá svou schopnost, na straně zákona ani v bandě. Plný počet životů se nemění a karty fungují jako obvykle.
    shootout: Každý smí za tah zahrát dvě karty BANG! místo jedné. Banda vystřelí obě, pokud může.
    daltons: Když událost přijde, každý, kdo má na stole modrou kartu, jednu vybere a odhodí, od šerifa po směru hodinových ručiček. Banda odhodí Vězení, jinak svou nejstarší modrou kartu.
    doctor: Když událost přijde, ti z živých, kdo mají nejméně životů, si doplní po 1 životě, jsou-li zranění. Platí to i pro bandu.
    reverend: Nikdo nesmí zahrát ani vypít Pivo, ani když mu hrozí smrt. Ostatní karty léčí jako obvykle. Pivem lze dál platit a Elena Fuente jím smí uhnout výstřelu.
    sermon: Nikdo nesmí ve svém tahu zahrát BANG!, ani jím v tom tahu odpovědět v Duelu. Ostatní karty, které střílejí, fungují jako obvykle.
    thirst: Každý, i banda, si na začátku tahu lízne o 1 kartu méně, vždy však alespoň jednu.
    train-arrival: Každý, i banda, si na začátku tahu lízne o 1 kartu víc.
    high-noon: Každý na začátku svého tahu ztratí 1 život, ještě před Dynamitem a Vězením. Zabití se nikomu nepočítá. Je to poslední událost a platí až do konce hry.
    abandoned-mine: Na začátku tahu se líže z vrchu odhozených karet, dokud nějaké jsou. Karty odhozené na konci tahu jdou navrch balíčku, kde o nich všichni vědí.
    ambush: Každý je od každého ve vzdálenosti 1, ať sedí kdekoli. Mustang, Hledí a podobné ji mění i nadále.
    blood-brothers: Šerif nebo pomocník, má-li alespoň 2 životy, smí na začátku svého tahu 1 život ztratit a doplnit ho zraněnému parťákovi. Banda to nedělá nikdy.
    dead-man: "Kdo v této hře zemřel první, ať muž zákona, nebo někdo z bandy, vstane, až na něj přijde řada: má 2 životy a 2 karty a odehraje celý tah i s lízáním. Stane se to jen jednou."
    hard-liquor: Kdo je zraněný, smí si na začátku tahu místo lízání doplnit 1 život. Banda pije, když jí zbývá poslední život.
    lasso: Karty na stole nefungují, ani zbraně. Dynamit a Vězení zůstávají na místě a neotáčí se na ně. Karty lze dál vykládat, brát i zahazovat.
    law-of-the-west: Šerif a pomocník musí před koncem tahu zahrát druhou líznutou kartu, pokud to jde. Brát kartu z vlastního stolu nikdo nemusí. Banda si z práva nic nedělá.
    peyote: Místo lízání hádejte, zda je vrchní karta balíčku červená, nebo černá. Když uhodnete, necháte si ji a hádáte znovu. Když ne, odhodí se a končíte. Banda hádá vždy červenou.
    ranch: Šerif nebo pomocník smí jednou, hned po lízání, odhodit z ruky libovolný počet karet a stejný počet si líznout. Banda to nedělá nikdy.
    ricochet: Ve svém tahu, i opakovaně, odhoďte BANG! a střelte po cizí kartě na stole, na jakoukoli vzdálenost. Když majitel neuhne, přijde o ni. Vězení a Dynamit nikdo nebrání. Banda takto střílí zbylé karty BANG!
    russian-roulette: Když událost přijde, čelí jeden po druhém výstřelu, od šerifa po směru hodinových ručiček, stále dokola. Kdo první neuhne, ztratí 2 životy, a tím to končí. Banda uhýbá, kdykoli může.
    sniper: Ve svém tahu odhoďte dvě karty BANG! za jeden výstřel v dostřelu, na který jsou potřeba dvě karty Vedle! Lze to opakovat a nepočítá se to jako váš BANG! Banda tak střílí, kdykoli jí dvě zbudou.
    judge: Nikdo nesmí zahrát modrou ani zelenou kartu, ani zbraň či Vězení. Ty, které už jsou na stole, fungují jako obvykle.
    vendetta: Každý, i banda, otočí na konci svého tahu vrchní kartu balíčku. Je-li srdcová, odehraje ještě jeden celý tah, třetí však nikdy.
    fistful-of-cards: Každý na začátku svého tahu čelí tolika výstřelům, kolik má právě karet v ruce. Za každý, kterému neuhne, ztratí 1 život. Je to poslední událost a platí až do konce hry.
