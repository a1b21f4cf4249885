# The Lone Gunslinger. A name stays in the nominative: as the subject, after "karta", or after a colon.
bang:
  card:
    bang: BANG!
    missed: Vedle!
    beer: Pivo
    saloon: Salón
    stagecoach: Dostavník
    wells-fargo: Wells Fargo
    general-store: Hokynářství
    panic: Panika!
    cat-balou: Cat Balou
    duel: Duel
    indians: Indiáni!
    gatling: Kulomet
    barrel: Barel
    scope: Hledí
    mustang: Mustang
    jail: Vězení
    dynamite: Dynamit
    volcanic: Volcanic
    schofield: Schofield
    remington: Remington
    carabine: Rev. Carabine
    winchester: Winchester
  rule:
    bang: Vystřelte na někoho v dostřelu. Když neuhne, ztratí 1 život. Jen jednou za tah.
    missed: Uhnete výstřelu. Kartu držte v ruce, než přijde.
    beer: Doplní 1 život, a když vám hrozí smrt, vypije se samo. Žijí-li už jen dva, nepomáhá.
    saloon: Všichni živí si doplní 1 život, i banda.
    stagecoach: Lízněte si dvě karty.
    wells-fargo: Lízněte si tři karty.
    general-store: Otočí se karta za každého živého. Každý si jednu vezme, vy jako první.
    panic: Vezměte kartu někomu ve vzdálenosti 1. Zbraň s tím nepomůže.
    cat-balou: Zahoďte kartu komukoli, na jakoukoli vzdálenost.
    duel: Vyzvěte kohokoli. Odhodí BANG!, pak vy a tak dále. Kdo to první neudělá, ztratí 1 život.
    indians: Všichni ostatní, přátelé i nepřátelé, odhodí BANG!, nebo ztratí 1 život.
    gatling: Výstřel na všechny ostatní, i na přátele. Nepočítá se jako váš BANG!
    barrel: Když po vás střílejí, otočí se vrchní karta balíčku. Srdce platí jako Vedle!
    scope: Ke všem to máte o 1 blíž.
    mustang: Kdo na vás míří, má to o 1 dál.
    jail: Zavřete kohokoli kromě šerifa. Přijde o příští tah, pokud neotočí srdce.
    dynamite: Kdo ho má, otočí na začátku tahu kartu. Při pikové 2 až 9 ztratí 3 životy, jinak ho pošle dál.
    volcanic: Zbraň s dostřelem jen 1, zato s ní za tah zahrajete libovolný počet karet BANG!
    gun: Zbraň s dostřelem {reach}. Nahradí tu, kterou máte.
  character:
    bart-cassidy: Bart Cassidy
    black-jack: Black Jack
    jourdonnais: Jourdonnais
    lucky-duke: Lucky Duke
    paul-regret: Paul Regret
    rose-doolan: Rose Doolan
    slab-the-killer: Slab the Killer
    suzy-lafayette: Suzy Lafayette
    vulture-sam: Vulture Sam
    willy-the-kid: Willy the Kid
  ability:
    bart-cassidy: Za každý ztracený život si lízne kartu, pokud přežije.
    black-jack: Je-li jeho druhá líznutá karta srdcová nebo kárová, lízne si třetí.
    jourdonnais: Má vlastní Barel a k němu může mít i skutečný.
    lucky-duke: Na Barel, Vězení i Dynamit otáčí dvě karty a platí ta šťastnější.
    paul-regret: Kdo na něj míří, má to o 1 dál, jako by měl Mustanga.
    rose-doolan: Ke všem to má o 1 blíž, jako by měla Hledí.
    slab-the-killer: Na jeho BANG! jsou potřeba dvě karty Vedle!
    suzy-lafayette: Kdykoli má prázdnou ruku, lízne si kartu.
    vulture-sam: Bere si všechny karty každého, kdo zemře.
    willy-the-kid: Hraje libovolný počet karet BANG! za tah.
  role:
    sheriff: Šerif
    deputy: Pomocník
    outlaw: Bandita
    renegade: Odpadlík
  aim:
    sheriff: Hrajete za něj a má život navíc. Když šerif zemře, prohráváte.
    deputy: Hrajete za něj. Vyhrát můžete, i když pomocník zemře.
    outlaw: Jde po šerifovi. Když na něj kartou nedosáhne, míří na pomocníka, a to až do konce tahu.
    renegade: Jde po pomocníkovi, a teprve po jeho smrti po šerifovi.
  life:
    one: "{count} život"
    few: "{count} životy"
    other: "{count} životů"
  standing: Životy {life}/{full}. Dostřel {reach}.
  distance: Vzdálenost {count}
  would-play: "S těmito kartami zahraje:"
  would-pass: "Žádnou z těchto karet nezahraje: nedosáhne na vás, nebo se teď nehodí."
  at: "{card} › {target}"
  lies:
    table: Na stole.
    hand: V ruce.
    pile: V ruce. Číslo na kartě je její pořadí při hraní a světlé číslo znamená možná.
  dead: Po smrti
  no-cards: Žádné karty v ruce
  deck-rule: "Zbývá karet: {count}. Jejich pořadí je jediné tajemství hry. Když dojdou, zamíchají se odhozené."
  deck-rule-night: "Zbývá karet: {count}. Když dojdou, padne noc: odhozené karty se zamíchají a každý z bandy si doplní 1 život."
  discards: "Odhozených karet: {count}."
  from-hand: Náhodná karta
  law-wins: Zákon vítězí!
  gang-wins: Banda vítězí
  test:
    barrel-passed: Srdce! Barel kulku zastavil
    barrel-failed: Srdce to není
    jail-passed: Srdce! Ven z Vězení
    jail-failed: Srdce to není. Tah propadá
    dynamite-passed: Doutnák hoří dál
    dynamite-failed: Výbuch!
  shout:
    dodge: Vedle!
    heal: +1 život
    wound:
      one: −{count} život
      few: −{count} životy
      other: −{count} životů
    death: "{seat} umírá!"
    reward: "Odměna: 3 karty"
    penalty: Ztrácí všechny karty
    no-reward: Zákon odměnu nebere
  in-reach: Na dostřel · {count}
  too-far: Daleko · {count}
  deck-title: Balíček
  discards-title: Odhozené karty
  look-through: Kliknutím si karty prohlédnete.
  deck-note: "Zbývá karet: {count}, v pořadí, které nikdo nezná. Když otáčí {seat}, šance na srdce je {heart} a na výbuch Dynamitu {blast}."
  discards-note: "Karet: {count}, od nejnovější. Až balíček dojde, vznikne z nich nový."
  odds:
    barrel: Šance, že zastaví výstřel, je teď {share}.
    jail: Šance dostat se ven je teď {share}.
    dynamite: Šance, že vybuchne, je teď {share}.
  suit:
    S: "{rank} piky"
    H: "{rank} srdce"
    D: "{rank} káry"
    C: "{rank} kříže"
  announce:
    bart-cassidy: Za každý zásah líže kartu
    black-jack: "Druhá karta červená: líže třetí"
    jourdonnais: Vlastní Barel
    lucky-duke: Otáčí 2, platí lepší
    slab-the-killer: Na BANG! je třeba 2× Vedle!
    suzy-lafayette: "Prázdná ruka: líže kartu"
    vulture-sam: Bere karty mrtvých
    willy-the-kid: BANG! bez omezení
    paul-regret: Pro útočníky je o 1 dál
    rose-doolan: Všechny má o 1 blíž
  deputys-hand: Karty pomocníka

prompt:
  bang:
    watching: Hraje {seat}.
    pick: "Vyberte postavu pro toto místo: {role}."
    pick-enemy: "Vyberte nepřítele pro toto místo: {role}. Čím slabší, tím lépe pro vás."
    play: Zahrajte kartu, nebo ukončete tah.
    only-end: Není co zahrát. Ukončete tah.
    aim: Zvolte cíl pro kartu {card}.
    take: "{card}: zvolte kartu na stole, nebo ruku, ze které se vezme náhodná."
    discard:
      one: Smíte mít jen tolik karet co životů. Odhoďte {count} kartu.
      few: Smíte mít jen tolik karet co životů. Odhoďte {count} karty.
      other: Smíte mít jen tolik karet co životů. Odhoďte {count} karet.
    dodge: "{target} hraje kartu {card}. Zahrajte Vedle!, nebo přijměte zásah."
    dodge-twice: "{target} hraje kartu {card}. Zahrajte dvě Vedle!, nebo přijměte zásah."
    indians: Indiáni! {seat} musí odhodit BANG!, nebo přijmout zásah.
    duel: Duel, soupeřem je {target}! {seat} musí odhodit BANG!, nebo přijmout zásah.
    store: "Hokynářství: vezměte si jednu kartu ze středu stolu."
    give: "{target} hraje kartu {card}. Zvolte, které karty z ruky se vzdáte."
    picking: Výběr postav
    turn-sheriff: "Váš tah: šerif"
    turn-deputy: "Váš tah: pomocník"
    attacked-sheriff: Útok na šerifa!
    attacked-deputy: Útok na pomocníka!
    asked-sheriff: Volíte za šerifa
    asked-deputy: Volíte za pomocníka
    shots-left: Dostřel {reach}. Zbývá jeden BANG!
    shots-spent: Dostřel {reach}. BANG! už padl.
    shots-any: Dostřel {reach}. BANG! bez omezení.
    give-laid: "{target} hraje kartu {card}. Vzdejte se jedné ze svých označených karet na stole."
    reach: Vaše zbraň dostřelí na vzdálenost {reach}.

    shots-too-far: Dostřel {reach}. Celá banda je moc daleko.
why:
  only-an-answer: Tato karta se ve vlastním tahu nehraje. Počkejte, až po vás vystřelí.
  one-bang: Jen jeden BANG! za tah, pokud nemáte Volcanic.
  already-laid: Na stole už máte kartu {card}.
  dead: Tato postava už je po smrti.
  panic-too-far: "Moc daleko: vzdálenost {distance}, Panika! dosáhne jen na 1."
  nothing-to-take: Tam není co vzít.
  not-yourself: Na sebe mířit nemůžete.
  out-of-reach: "Mimo dostřel: vzdálenost {distance}, váš dostřel je {reach}."
  not-the-sheriff: Šerifa nikdo nezavře.
  already-jailed: Tato postava už ve Vězení je.
  no-target: Teď ji není na koho zahrát.
  not-yours: Tato karta patří bandě. Vaše jsou ve vějíři dole.
  too-far: "Moc daleko: vzdálenost {distance}, tohle dosáhne jen na {reach}."
  not-ready: Tuto kartu lze použít až od příštího tahu.
  muted: "{source}: tato karta teď nic nedělá."
  immune: "{source}: káry na tuto postavu neplatí."
  cannot-pay: Nemáte dost karet na zaplacení.
  used-up: V tomto tahu už to znovu nejde.
  last-life: Posledního života se vzdát nemůžete.
  dodge: Tato karta výstřel nezastaví.
  indians: Indiány zažene jen BANG!
  duel: V Duelu platí jen BANG!
  give: Lupiči berou přednostně modré karty, a dřív ze stolu než z ruky.
  partners: Tuto kartu zahraje váš parťák ve svém tahu.
  in-play: Tato karta je na stole a působí sama.
  jail-stays: Vězení lupiči nechávají být.
  store: Vezměte si kartu ze středu stolu.
  which-card: "Zvolte, co {target} ztratí: označenou kartu, nebo kartu z ruky."

event:
  bang:
    pick: "{role}: {seat}."
    turn: Na tahu je {seat}
    draw: "{seat} si líže: {cards}."
    play: "{seat} hraje kartu {card}."
    play-at: "{seat} hraje kartu {card}, cílem je {target}."
    discard: "{seat} odhazuje kartu {card}."
    scrap: "{seat} odkládá kartu {card}."
    answer: "{seat} odpovídá kartou {card}."
    shot: "{seat} střílí, cílem je {target}."
    dodge: "{seat} uniká zásahu."
    wound:
      one: "{seat} ztrácí {count} život."
      few: "{seat} ztrácí {count} životy."
      other: "{seat} ztrácí {count} životů."
    heal:
      one: "{seat} si doplňuje {count} život."
      few: "{seat} si doplňuje {count} životy."
      other: "{seat} si doplňuje {count} životů."
    drink: "{seat} pije Pivo a přežívá."
    death: "{seat} umírá."
    strip: "{seat} ztrácí všechny karty."
    inherit: "{target} končí a všechny karty bere {seat}."
    reward: "{seat} si za zabití bandity líže 3 karty."
    penalty: "{seat} za zabití pomocníka odhazuje všechny karty."
    store: "Hokynářství nabízí: {cards}."
    take: "{seat} si bere kartu {card}."
    steal: "{target} ztrácí kartu {card}, bere ji {seat}."
    burn: "{seat} útočí a {target} odhazuje kartu {card}."
    test-barrel-passed: "{seat} otáčí srdce a kryt kulku zastaví."
    test-barrel-failed: "{seat} otáčí: srdce to není, kryt nepomůže."
    test-jail-passed: "{seat} otáčí na Vězení: srdce."
    test-jail-failed: "{seat} otáčí na Vězení: srdce to není."
    test-dynamite-passed: "{seat} otáčí kartu: Dynamit nevybuchl."
    test-dynamite-failed: "{seat} otáčí na Dynamit: nízké piky."
    freed: "{seat} prchá z Vězení."
    jailed: "{seat} tráví tah ve Vězení."
    explode: Dynamit vybuchuje a {seat} to schytá!
    pass-dynamite: "{target} dostává Dynamit."
    shuffle: Z odhozených karet se míchá nový balíček.
    night: Padá noc. Odhozené karty se míchají a banda se léčí.
    new-event: "Nová událost: {event}."
    over-gang-dead: Poslední z bandy padl a šerif stále stojí.
    over-sheriff-dead: Šerif je po smrti.
    ability: "{seat} · {gist}"
    no-reward: "{seat} odměnu nedostává: v sólové hře si za zabití bandity líže jen banda."

diagram:
  bang:
    distance: "Příklad\nSe Schofieldem šerif dostřelí na 2: na místa se zaměřovačem. Mustang posouvá svého majitele ze 2 na 3, mimo dostřel."
    script: "Příklad\nZraněný bandita na nikoho nedostřelí, a tak BANG! počká na Schofield. Pak přijde Pivo. Vedle! si nechá na obranu."
    top: vrch
    bottom: spodek

rules:
  bang:
    goal: |-
      Cíl hry
      Hrajete za šerifa a pomocníka, tedy za zákon. Tři bandité a odpadlík tvoří bandu, která se řídí pevným scénářem. Vyhrajete, když je celá banda po smrti, a prohrajete, jakmile zemře šerif. Všechny karty v rukou jsou odkryté. Neznáte jen pořadí balíčku.
    turn: |-
      Tah
      Nejprve se otáčí na Dynamit, pak na Vězení, máte-li je. Lízněte si dvě karty. Zahrajte jich, kolik chcete, ale jen jeden BANG! Nakonec odhoďte karty nad počet svých životů. Hnědá karta platí jednou. Modrá zůstává na stole: od každého názvu jedna a jen jedna zbraň.
    distance: |-
      Vzdálenost a dostřel
      Počítejte živé postavy kratší cestou k cíli: soused je ve vzdálenosti 1. Jeho Mustang 1 přidává, vaše Hledí 1 ubírá. BANG! potřebuje cíl v dostřelu, který je bez zbraně 1. Panika! potřebuje vzdálenost 1, ať máte jakoukoli zbraň.
    shots: |-
      Výstřely, zásahy a Pivo
      Výstřel bere 1 život, pokud cíl neuhne. Nejdřív se zkoušejí Barely, potom můžete zahrát Vedle! Klesnete-li na 0 a žijí víc než dva, pijete Piva, dokud nemáte 1 život. Jinak umíráte. Nikdo nemůže mít víc životů než na začátku.
    script: |-
      Jak číst karty bandy
      Ruka člena bandy je hromádka a nové karty jdou navrch, tedy doprava. Prochází ji shora, zahraje první kartu, kterou mu scénář dovolí, a začne znovu, dokud má co hrát. Odhazuje odspodu. Čísla na kartách ukazují pořadí a nápis říká, na koho zaútočí.
    enemies: |-
      Na koho banda útočí
      Bandita jde po šerifovi, a když na něj nedostřelí, po pomocníkovi. Jakmile na pomocníka vystřelí, drží se ho do konce tahu. Odpadlík útočí jen na pomocníka, dokud pomocník žije. Indiány, Kulomet a Dynamit hraje banda vždy, ať to odnese kdokoli.
    habits: |-
      Zvyky bandy
      Na Indiány a Duel odpovídají vždy a výstřelu uhnou, mají-li dost karet Vedle! Při zranění pijí, berou si zbraň s delším dostřelem a zavírají pomocníka. Když vás okrádají, vybíráte, co dáte: nejdřív ze stolu, pak modrou kartu z ruky, pak jakoukoli.
    deaths: |-
      Smrt a pár rad
      Člen bandy si za zabití bandity lízne 3 karty, zákon odměnu nedostává. Šerif, který zabije pomocníka, ztratí všechny karty. Jděte nejdřív po banditech: odpadlík nechává šerifa být, dokud pomocník žije. A hlavu vzhůru: první hra se obvykle prohrává.
intent:
  title: "{seat} má v plánu"
  coming-title: Co hrozí
  rule: Platí pro karty, které jsou vidět teď. Každý si nejdřív lízne nové a ty to mohou změnit.
  none: S těmito nezaútočí
  at-sheriff: "Na šerifa: {what}"
  at-deputy: "Na pomocníka: {what}"
  at-all: "Na všechny: {what}"
  shots:
    one: "{count} výstřel"
    few: "{count} výstřely"
    other: "{count} výstřelů"
  many:
    one: "{count} útok"
    few: "{count} útoky"
    other: "{count} útoků"
  maybe: možná {what}
  depends: "{what}; záleží na {causes}"
  on-draw: kartě, kterou teprve lízne
  on-test: otočené kartě
  on-choice: vaší volbě
  coming-sheriff: "Šerifovi hrozí: {what}"
  coming-deputy: "Pomocníkovi hrozí: {what}"
  up-to: Až {what}
  maybe-tag: možná
  maybe-too: možná i {what}
  pat-brennan: Krádež
  hard-liquor: Panák
slip:
  no-heal: "Karta {card} by vám nic nedala: není co léčit."
  two-left: Karta {card} nic nedělá, když žijí už jen dva.
  worse-gun: Zbraň {card} není lepší než {cards}, kterou by nahradila.
  partner: "{target} je na vaší straně. Přesto tam zahrát kartu {card}?"
  partner-too: Karta {card} zasáhne i vaši stranu a {target} nemá v ruce čím odpovědět.
  own-card: Tím ze stolu odeberete vlastní kartu {card}.
  helps-the-gang: "Karta {card} by jen pomohla bandě: {target} k ní patří."
  too-few: Na tento výstřel potřebujete {count} odpovědi a máte jich méně. Karta by přišla nazmar.
  last-life: "{seat} tento zásah nepřežije, ale můžete ho odvrátit."
  partner-robbed: "Karta {card} zasáhne i vaši stranu: {target} přijde o kartu."
  partner-answers: "Karta {card} zasáhne i vaši stranu: {target} může přijít o kartu, nebo o život."
  unplayed: Ještě máte co zahrát. Přesto ukončit tah?
  unanswered: Máte čím odpovědět. Přesto to nechat projít?
