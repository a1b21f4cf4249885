# The notes of the lessons. Their cast is fixed, so here names are declined.
lessons:
  bang:
    law: Hrajete za obě modrá místa, za šerifa a pomocníka. Náboje jsou jejich životy. Když šerif zemře, prohráváte.
    gang: "Zbylí čtyři jsou banda. Vyhrajete, když padnou všichni. Už jsou těžce zranění. Jejich karty leží odkryté vedle nich, šerifovy máte dole ve vějíři."
    boxed: "V krabicové hře BANG! jsou role i karty v ruce tajné. Tady je vše odkryté a banda hraje podle scénáře. Vy máte dvě postavy a za banditu nedostanete odměnu."
    distance: "Vzdálenost se počítá po místech kolem stolu a ukazuje ji štítek pod jménem. Bez karty zbraně dostřelíte jen na 1: na ty dva se zaměřovačem."
    gun: "Vulture Sam je ve vzdálenosti 2, takže potřebujete zbraň. Zbraně jsou modré karty: zůstávají na stole a platí stále.\nZahrajte z ruky Schofield."
    waste: "Ze zbraně je kulatý žeton a číslo u něj je váš dostřel: 2. BANG! bere 1 život. Zkuste to nejdřív na souseda.\nZvolte BANG! a pak Barta Cassidyho."
    undo: "Bart měl Vedle!, takže výstřel přišel nazmar. Nevadí: tahy můžete vracet, kolikrát chcete.\nStiskněte Vrátit tah, šipku vlevo nahoře."
    shoot: "BANG! máte zpátky. Sam nemá Vedle! a zbývá mu poslední život. Hnědé karty jako tato platí jen jednou.\nZvolte BANG! a pak Vulture Sama."
    barrel: "První je pryč! Za tah smíte zahrát jen jeden BANG!, ale jiných karet, kolik chcete. Barel zastaví výstřel, když se z balíčku otočí srdce.\nZahrajte Barel."
    odds: "Číslo pod Barelem je šance, že padne srdce. Počítá se z karet, které zbývají v balíčku.\nKliknutím si balíček prohlédněte, nebo zvolte Dál."
    piles: "Každý z bandy hraje z vrchu své hromádky, tedy zprava, a co se nehodí, přeskočí. Čísla ukazují pořadí: Bart zahraje BANG! a pak Indiány."
    intents: "Nad hromádkou stojí, co její majitel chystá. U šerifa a pomocníka zase vše, co jim hrozí. „Možná“ znamená, že záleží na náhodě nebo na vás.\nUkažte na nápis a dozvíte se víc."
    end: "Bart si nejdřív lízne dvě karty. Půjdou navrch a mohou jeho plán změnit. Své Vedle! mějte po ruce.\nZvolte Konec tahu."
    dodge: "Výstřel je tady a na Barel srdce nepadlo. Můžete přijmout zásah, nebo odpovědět kartou.\nZahrajte Vedle!"
    indians: "Indiáni! Všichni ostatní odhodí BANG!, nebo ztratí život, i Bartovi kumpáni. První je na řadě váš pomocník.\nOdhoďte označený BANG!"
    deputy: "Odnesli to šerif a dva z bandy. Teď hrajete za pomocníka. Mrtví se do vzdálenosti nepočítají, takže Bart je jeho soused.\nZvolte označený BANG! a pak Barta."
    again: "Bart uhnul posledním Vedle! Každá postava má ale schopnost a Willy the Kid smí hrát BANG! bez omezení.\nZvolte BANG! a znovu Barta."
    disarm: "Druhý je pryč! Rose Doolan se kryje za Barelem. Cat Balou zahodí kartu komukoli, na jakoukoli vzdálenost.\nZvolte Cat Balou a pak Barel u Rose."
    enemies: "Na řadě je banda. Bandité jako Rose jdou po šerifovi. Odpadlík Lucky Duke jde nejdřív po pomocníkovi.\nZvolte Konec tahu a dívejte se."
    beer: "Srdce! Tentokrát Barel kulku zastavil. Na tahu je zase šerif a lízl si dvě karty. Pivo doplní 1 život.\nZahrajte Pivo."
    gatling: "Poslední dva mají po jednom životě a žádné Vedle! Kulomet střílí na všechny ostatní, blízko i daleko. Pomocník zásah vydrží.\nZahrajte Kulomet."
    won: Město je v bezpečí! Skutečná banda začíná v plné síle, tak sledujte její karty. Po tahu si necháte jen tolik karet co životů. Pro radu stiskněte H.
  showdown:
    goal: Vy jste Rezoun a vaším soupeřem je Neon. Oba máte stejné čtyři karty. Kdo prohraje kolo, přijde o kartu, a robot bez karet prohrává hru.
    cards: Každé kolo oba pokládáte karty lícem dolů. Pak sázíte, kolik jich otočíte, aniž narazíte na Úder. Kdo vsadí víc, musí to dokázat.
    stack: "Každý robot má svou hromádku a po sázce ji otáčí první. Začněte proto bezpečnou kartou.\nDole v ruce zvolte Prázdno."
    bid: "Neon také položil kartu, takže můžete začít sázet. O jedné bezpečné kartě víte: o té své.\nV řadě sázek stiskněte 1."
    river: Neon složil a otočilo se vaše Prázdno. Kolo je vaše! Jedna náhodná Neonova karta skončila v řece. Která, to se nedozvíte.
    trap: "Teď léčka. Kdo otočí Úder, prohrává kolo, tak ten svůj nechte tam, kde ho Neon najde.\nPoložte Úder."
    bluff: "Vsaďte, jako by vaše karta byla bezpečná. Je to blaf: když Neon složí, otočíte vlastní Úder.\nVsaďte 1."
    fold: "Neon se chytil a sází 3, ač položil jen dvě karty. Třetí musí vzít z řeky, nebo od vás.\nSložte a nechte Neona otáčet."
    battery: "Rovnou do vašeho Úderu! Neona to stojí druhou kartu. Hromádka se vám vždy vrací, tak zkuste poctivé kolo.\nPoložte Baterii."
    more: "Sázet ještě nemusíte. Každá bezpečná karta ve vaší hromádce znamená jedno otočení bez rizika navíc.\nPoložte Prázdno."
    raise: "Neon sází jen 1. To vypadá jako váš blaf! Je-li jeho Úder v hromádce, nemůže být v řece.\nPřihoďte na 3."
    flip: "Vaše dvě karty byly bezpečné. Třetí vybíráte z Neonovy hromádky, nebo z řeky. Věřte svému tušení.\nZvolte řeku."
    energy: Past! Stála vás 3 body energie, ale Úder to není, takže kolo je vaše. Baterie 1 bod vrací. Pozor, robot bez energie prohrává hru.
    last: "Neon musel položit poslední kartu, ať je jakákoli, a s prázdnou rukou bude muset sázet. Nachystejte mu nemilé překvapení.\nPoložte Past."
    call: "Neon sází 1, méně to nejde. Je-li tou poslední kartou Úder, nevyhne se mu.\nSložte a uvidíte."
    won: Byl to Úder a vy vyhráváte! Pamatujte si, co uvidíte v řece, a střídejte blafy s poctivými sázkami. Skutečný soupeř bude sledovat i vaše zvyky.
  cash:
    goal: Vy jste Liška. Vyhrává nejbohatší gangster, který přežije osm kol. Zbývají čtyři kola a Býk má velký náskok.
    loot: Každé kolo přibude k lupu pět bankovek. Kdo zůstane a neschytá kulku, dostane stejný podíl. Čím méně vás je, tím je větší.
    load: "Nejdřív každý nabije tajnou kartu. Bang! zraňuje, Cvak je prázdná zbraň. Každá karta je na jedno použití.\nZ karet v ruce zvolte Bang!"
    aim: "Na tři všichni namíří. Kdo je zraněn, nedostane v tomto kole podíl, tak jděte po nejbohatším.\nNamiřte na Býka."
    split: "Zásah! Býk nedostal nic a má dvě zranění. Třetí zabíjí. Vy tři berete po 20\_000\_$. Nerozměňuje se, a tak 5\_000\_$ zůstává do dalšího kola."
    click: "Z osmi karet máte pětkrát Cvak. Nikdo ale nevidí, co nabíjíte, takže prázdná zbraň děsí stejně jako nabitá.\nNabijte Cvak."
    bluff: "Na koho se míří, ten smí couvnout: je v bezpečí, ale bez podílu. Myšák se snadno lekne.\nNamiřte na Myšáka."
    shame: "Myšák couvl před prázdnou zbraní a má žeton hanby. Ten na konci stojí 5\_000\_$. Býk postřelil Zmiji, takže lup zbyl jen na vás dva."
    save: "Lup je tentokrát malý. Nejlepší kartu si nechte na poslední kolo.\nNabijte druhý Cvak."
    viper: "Zmije má dvě zranění a před hlavní možná couvne.\nNamiřte na Zmiji."
    withdraw: "Míří na vás dvě zbraně! Jedno zranění už máte, další dvě by vás zabila a mrtví ztrácejí vše. Za to tenhle lup nestojí.\nCouvněte."
    triple: "Ještě že tak: obě byly nabité! Teď poslední kolo a největší lup. Trojitý Bang! střílí dřív než každý Bang!\nNabijte Trojitý Bang!"
    richest: "Býk je stále nejbohatší, ale od smrti ho dělí jedno zranění.\nNamiřte na Býka."
    stay: "Býk míří na vás. Svůj Trojitý Bang! už ale použil, takže střílíte první a zraněný už Bang! nevypálí.\nZůstaňte."
    won: "Noc je vaše, i po srážce 5\_000\_$ za hanbu! Ve skutečné hře ukažte na gangstera a uvidíte, které karty už odkryl. Později zkuste schopnosti nebo poldu v utajení."
  dodge-city:
    green: "Dodge City přináší zelené karty. Vykládají se na stůl jako modré, ale platí jen jednou. Sombrero zastaví výstřel.\nZahrajte Sombrero."
    ability: "Některé nové schopnosti používáte, kdy chcete, a tak mají tlačítko. Váš šerif Chuck Wengam může dát 1 život za dvě karty.\nStiskněte vpravo Líznout 2 karty."
    price: "Pixie Pete je díky Skrýši mimo váš dostřel. Líznutý Springfield ale střílí jakkoli daleko, jen něco stojí.\nZvolte Springfield a pak Pixie Peta."
    pay: "Cenou je další karta z ruky. Může být jakákoli, tak dejte tu, kterou potřebujete nejméně, a Úhyb si nechte.\nZaplaťte Hokynářstvím."
    waiting: "O jednoho méně! Sombrero ještě není připravené: zelená karta čeká, než začne další tah. Sean Mallory na vás chystá dva výstřely.\nZvolte Konec tahu."
    dodge: "První je tady. Úhyb zastaví výstřel stejně jako Vedle! a navíc si líznete kartu.\nZahrajte Úhyb."
    cover: "Úder je výstřel na vzdálenost 1, který se nepočítá jako BANG! Sombrero už je připravené a odpoví přímo ze stolu.\nZvolte Sombrero."
    knife: "Ostatní zelené karty používá majitel ve svém tahu. Váš pomocník si už dřív vyložil Nůž: výstřel na vzdálenost 1.\nZvolte Nůž na stole a pak Seana."
    won: "Dodge City je v bezpečí! Zelené karty vykládá i banda a použije je, jakmile může, tak sledujte její část stolu. Všechny nové karty a postavy najdete v pravidlech."
  events:
    now: "Událost změní na jedno kolo pravidla pro všechny. Tu, která platí, vidíte nahoře: teď je to Přestřelka. Ukažte na ni a přečtete si celé pravidlo."
    first: "Na tahu je váš pomocník. Jeho sousedka Rose Doolan má 2 životy a nemá čím uhnout.\nZvolte označený BANG! a pak Rose."
    second: "Jindy by tím střelba skončila. Přestřelka ale dovoluje dvě karty BANG! za tah, a to i bandě.\nZvolte druhý BANG! a pak Rose."
    next: "O jednoho méně! Příští událost vidíte vždy, takže se na ni můžete připravit. Tady je to Odstřelovač. Další jsou tajné: víte jen, kolik jich je."
    end: "Nová událost přijde na začátku každého šerifova tahu kromě prvního a nahradí tu starou. Šerif je právě na řadě.\nZvolte Konec tahu."
    snipe: "Některé události dávají nový tah s tlačítkem. Na odstřel jsou třeba dvě Vedle! a Willy the Kid má jen jedno.\nStiskněte Odstřelit a zvolte Willyho."
    pay: "Výstřel stojí dvě karty BANG! z ruky. Platíte je jednu po druhé.\nVolte označený BANG!, dokud nezaplatíte oba."
    won: "Právě včas! Na řadě bylo Pravé poledne, které každému na začátku tahu vezme 1 život. Poslední událost zůstává až do konce, tak boj neprotahujte."
