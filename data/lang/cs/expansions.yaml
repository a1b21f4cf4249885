# What the table says in a game with The Lone Gunslinger's expansions.
book:
  events: Události
bang:
  no-event: Zatím neplatí žádná událost.
  last-event: Tato platí až do konce.
  next-event: "Další: {event} · zbývá {count}"
  next-event-rule: Přijde na začátku šerifova příštího tahu.
  no-abilities: "{source}: schopnosti teď neplatí."
  a-ghost: Duch, jen na tento tah. Nemůže ztratit život ani se léčit.
  lies:
    ready: Na stole a připravená.
    waiting: Na stole, připravená od příštího tahu.
    muted: Na stole, ale teď nic nedělá.
  test:
    vendetta-passed: Srdce! Další tah
    vendetta-failed: Srdce to není
  shout:
    spend-life: "−1 život"
    extra-turn: Znovu!
    rise: Vstává z mrtvých!
    ghost-rises: Duch!
    guess-right: Správně!
    guess-wrong: Špatně
move:
  draw: Líznout
  drink: "Napít se: +1"
  guess-red: Červená
  guess-black: Černá
  heal: Dát život
  keep-life: Nechat si ho
  keep-hand: Nic neměnit
  draw-as-many: "Líznout: {count}"
  lose-card: Přijít o kartu
prompt:
  bang:
    take-laid: "{card}: zvolte kartu na stole."
    answer: "Útočí {target}: {card}. Odpovězte označenou kartou, nebo přijměte zásah."
    answer-twice: "Útočí {target}: {card}. Potřebujete dvě odpovědi, jinak přijde zásah."
    dodge-event: "{source}: výstřel, cílem je {seat}. Odpovězte označenou kartou, nebo přijměte zásah."
    dodge-stake: "{target} střílí na vaši kartu {stake}. Odpovězte označenou kartou, nebo o ni přijdete."
    pay: Ke kartě {card} musíte z ruky odhodit ještě jednu.
    plunder: "{card}: zvolte, co ztratí {seat}: kartu ze stolu, nebo náhodnou z ruky."
    copy: "{seat} do příštího tahu kopíruje schopnost. Vyberte ji ze seznamu; celé pravidlo uvidíte, když na ni ukážete."
    daltons: "{source}: vzdejte se jedné ze svých označených modrých karet."
    brothers: "{source}: {seat} může ztratit 1 život, aby si ho parťák doplnil."
    guess: "{source}: hádejte barvu vrchní karty. Když uhodnete, necháte si ji a hádáte znovu."
    ranch: "{source}: odhoďte libovolné karty a stejný počet si lízněte."
    draw-or-drink: "{source}: lízněte si, nebo si místo toho doplňte 1 život."
    draw-or-ability: Lízněte si, nebo si místo toho vezměte jednu označenou kartu ze stolu.
    draw-or-ability-or-drink: Lízněte si, doplňte si 1 život, nebo si vezměte označenou kartu ze stolu.
    discard-by: "{source}: ještě musíte odhodit {count}. Vyberte kartu."
    shots-two: Dostřel {reach}. Zbývá dvakrát BANG!
    shots-none: Dostřel {reach}. V tomto tahu žádný BANG!
    priced: Pak za ni odhodíte ještě jednu kartu.
    pay-one: Vyberte kterou.
    pay-first: Vyberte první.
    pay-more: Vyberte ještě jednu.
    pay-forced: "Zaplatit lze jen kartou {cards}: zvolte ji."
    pay-all: "Padnou na to obě označené karty: zvolte kteroukoli."
    ghost: Duch na konci tahu přijde o všechny karty.
    dodge-ability: "{target} střílí za dvě karty, cílem je {seat}. Odpovězte označenou kartou, nebo přijměte zásah."
why:
  not-marked: Zvolte něco z toho, co je označené.
  plunder: Zvolte něco z toho, co je označené.
  copy: Vyberte schopnost ze seznamu.
  draw: Nejdřív odpovězte tlačítkem vpravo dole.
  guess: Nejdřív odpovězte tlačítkem vpravo dole.
  brothers: Nejdřív odpovězte tlačítkem vpravo dole.
  ranch: Měnit lze jen karty z ruky.
  discard: Odhazuje se z ruky.
  pick: Zvolte něco z toho, co je označené.
  pay: Touto kartou teď zaplatit nelze.
  daltons: Daltonové chtějí modrou kartu z vašeho stolu.
  no-beer: "{source}: teď žádné Pivo."
  no-bang: "{source}: ve vlastním tahu žádný BANG!"
  no-laying: "{source}: modré ani zelené karty nelze vyložit."
  must-play: "{source}: nejdřív musíte zahrát kartu {card}."
  shots-spent: "{source} dovoluje {count} karty BANG! za tah a ty už padly."
  not-wounded: Není co léčit.
  no-ability: Tato schopnost teď neplatí.
event:
  bang:
    event-works: "{source} působí na postavu {seat}."
    use: "{seat} používá kartu {card}."
    use-at: "{seat} používá kartu {card}, cílem je {target}."
    pay: "{seat} platí kartou {card}."
    defend: "{seat} se kryje kartou {card}."
    forfeit: "{source}: {seat} přichází o kartu {card}."
    discard-on-deck: "{seat} dává kartu {card} na vrch balíčku."
    draw-discards: "{seat} si bere z odhozených: {cards}."
    event-shot: "{source}: výstřel, cílem je {seat}."
    guess-right: "{seat} hádá správně a nechává si kartu {card}."
    guess-wrong: "{seat} hádá špatně, je to {card}."
    copy: "{seat} kopíruje schopnost postavy {character}."
    give-life: "{seat} daruje život, získá ho {target}."
    spend-life: "{seat} se vzdává 1 života."
    duty: "{seat} musí zahrát kartu {card}, pokud to půjde."
    extra-turn: "{seat} hraje další tah."
    rise: "{seat} vstává z mrtvých."
    ghost-rises: "{seat} se vrací jako duch."
    ghost-leaves: Duch postavy {seat} mizí.
    test-vendetta-passed: "{seat} otáčí na Vendetu: srdce."
    test-vendetta-failed: "{seat} otáčí na Vendetu: srdce to není."
    act-chuck-wengam: "{seat} mění život za dvě karty."
    act-jose-delgado: "{seat} mění modrou kartu za dvě nové."
    act-doc-holyday: "{seat} mění dvě karty za výstřel, cílem je {target}."
    act-pat-brennan: "{seat} si místo lízání bere kartu ze stolu."
    act-sniper: "{seat} dává dva BANG! za odstřel, cílem je {target}."
    act-ricochet: "{seat} míří odraženou střelou na kartu {card}, kterou má {target}."
    act-hard-liquor: "{seat} si místo lízání dává Pálenku."
act:
  cost: "Cena: {cost}"
  cannot-pay: "Cena z ruky: {cost}. Tolik nemáte."
  chuck-wengam:
    name: Líznout 2 karty
    cost: "1 život"
    offer: "Schopnost: za 1 život si líznete 2 karty."
  jose-delgado:
    name: Líznout 2 karty
    cost: "1 modrá karta"
    offer: "Schopnost: za modrou kartu si líznete 2."
    pay: Odhoďte z ruky modrou kartu a líznete si 2 nové.
  doc-holyday:
    name: Výstřel navíc
    cost: "2 karty"
    offer: "Schopnost: za 2 karty výstřel navíc."
    aim: Zvolte, na koho v dostřelu vystřelíte. Pak za výstřel odhodíte 2 libovolné karty.
    pay: Cílem je {target}. Za výstřel odhoďte z ruky 2 karty.
  sniper:
    name: Odstřelit
    cost: "2× BANG!"
    offer: "Odstřelovač: za 2× BANG! výstřel, na který je třeba 2× Vedle!"
    aim: Zvolte, na koho v dostřelu vystřelíte. Stojí to 2× BANG! a k uhnutí je třeba 2× Vedle!
    pay: Cílem odstřelovače je {target}. Odhoďte 2× BANG!
  ricochet:
    name: Sestřelit kartu
    cost: "1× BANG!"
    offer: "Odražená střela: za BANG! výstřel na kartu na stole."
    aim: Zvolte označenou kartu, kterou sestřelíte ze stolu. Stojí to 1× BANG! a majitel může uhnout.
    pay: Střílíte na kartu, kterou má {target}. Odhoďte BANG!
slip:
  ghost-ends: Duch na konci tahu přijde o všechny karty a některé ještě můžete zahrát. Ukončit tah?
  partner-shot: "{target} je na vaší straně. Přesto vystřelit?"
