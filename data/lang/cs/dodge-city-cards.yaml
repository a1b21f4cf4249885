# The Lone Gunslinger: the cards that Dodge City adds.
bang:
  card:
    dodge: Úhyb
    punch: Úder
    springfield: Springfield
    brawl: Rvačka
    rag-time: Ragtime
    tequila: Tequila
    whisky: Whisky
    binocular: Dalekohled
    hideout: Skrýš
    bible: Bible
    iron-plate: Železný plát
    sombrero: Sombrero
    ten-gallon-hat: Stetson
    knife: Nůž
    derringer: Derringer
    pepperbox: Pepperbox
    buffalo-rifle: Puška na bizony
    howitzer: Houfnice
    can-can: Kankán
    conestoga: Krytý vůz
    canteen: Čutora
    pony-express: Pony Express
  rule:
    dodge: Uhnete výstřelu a pak si líznete kartu. Úhyb držte v ruce, než výstřel přijde.
    punch: Výstřel na vzdálenost 1, ať máte jakoukoli zbraň. Nepočítá se jako váš BANG!
    springfield: Odhoďte další kartu z ruky a vystřelte na kohokoli, jakkoli daleko. Nepočítá se jako váš BANG!
    brawl: Odhoďte další kartu z ruky a všem ostatním, i přátelům, zahoďte po kartě, kterou vyberete.
    rag-time: Odhoďte další kartu z ruky a vezměte kartu komukoli, na jakoukoli vzdálenost.
    tequila: Odhoďte další kartu z ruky a doplňte 1 život komukoli živému, třeba sobě.
    whisky: Odhoďte další kartu z ruky a doplňte si 2 životy.
    binocular: Ke všem to máte o 1 blíž. Sčítá se s Hledím.
    hideout: Kdo na vás míří, má to o 1 dál. Sčítá se s Mustangem.
    bible: Vyložte. Od příštího tahu ji lze odhodit a uhnout výstřelu. Pak si lízněte kartu.
    iron-plate: Vyložte. Od příštího tahu ji lze odhodit a uhnout výstřelu.
    sombrero: Vyložte. Od příštího tahu ji lze odhodit a uhnout výstřelu.
    ten-gallon-hat: Vyložte. Od příštího tahu ji lze odhodit a uhnout výstřelu.
    knife: Vyložte. Od svého příštího tahu ji lze odhodit a vystřelit na vzdálenost 1.
    derringer: Vyložte. Od svého příštího tahu ji lze odhodit, líznout si kartu a vystřelit na vzdálenost 1.
    pepperbox: Vyložte. Od svého příštího tahu ji lze odhodit a vystřelit na někoho v dostřelu.
    buffalo-rifle: Vyložte. Od svého příštího tahu ji lze odhodit a vystřelit na kohokoli, jakkoli daleko.
    howitzer: Vyložte. Od svého příštího tahu ji lze odhodit a vystřelit na všechny ostatní, i na přátele.
    can-can: Vyložte. Od svého příštího tahu ji lze odhodit a zahodit kartu komukoli, jakkoli daleko.
    conestoga: Vyložte. Od svého příštího tahu ji lze odhodit a vzít kartu komukoli, jakkoli daleko.
    canteen: Vyložte. Od svého příštího tahu ji lze odhodit a doplnit si 1 život.
    pony-express: Vyložte. Od svého příštího tahu ji lze odhodit a líznout si tři karty.
