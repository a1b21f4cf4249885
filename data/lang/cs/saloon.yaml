# Czech. The player is addressed as "vy", and people act in the present tense, which has no gender.
title: Sixgun Saloon
and: "{most} a {last}"
percent: "{amount}\_%"
money:
  none: "0\_$"
  thousands: "{amount}\_000\_$"

game:
  bang: Osamělý pistolník
  showdown: "Raincheck: Showdown"
  cash: Ca$h 'n Gun$
blurb:
  bang: BANG! pro jednoho. Šerif a jeho pomocník proti čtyřčlenné bandě.
  showdown: Dva roboti blafují a přihazují. Vyzvěte přítele, nebo pět soupeřů.
  cash: Čtyři až šest gangsterů si dělí lup se zbraní v ruce. Přátelé i boti.
goal:
  bang: Hrajete za šerifa a pomocníka. Zlikvidujte celou bandu dřív, než šerif padne.
  showdown: Připravte soupeře o karty. Kdo prohraje kolo, přijde o jednu ze svých čtyř, a komu dojde energie, prohrává hned.
  cash: Buďte po osmi kolech nejbohatším živým gangsterem.

button:
  again: Nové rozdání
  back: Zpět
  cancel: Zrušit
  continue: Pokračovat
  continue-that: Pokračovat v rozehrané
  daily: Hra dne
  deal: Rozdat
  free-play: Volná hra
  give-up: Vzdát tuto hru
  give-up-and-start: Vzdát ji a začít novou
  learn: Naučte mě to
  lesson: Lekce
  new-game: Nová hra
  next: Dál
  next-rung: Další etapa
  no-lesson: Díky, hru znám
  ok: OK
  play: Hrát
  play-on: Hrát dál
  quit: Konec
  quit-anyway: Skončit bez uložení
  real-game: Zahrát si naostro
  records: Statistiky
  replay: Záznam
  replays: Záznamy
  rule-book: Pravidla
  saloon: Do salónu
  same-deal: Stejné rozdání
  save-elsewhere: Uložit do jiné složky
  settings: Nastavení
  stay: Zůstat
  try-again: Zkusit znovu
  keep-it: Ne, zpět
  play-anyway: Ano, provést

  watch-replay: Přehrát záznam
menu:
  title: Pauza
  saved: Hra se ukládá po každém tahu. V salónu se k ní vrátíte lístkem na plakátu.
quit:
  title: Odejít ze salónu?
unfinished:
  title: Máte rozehranou hru
  text: Novou hrou tu rozehranou vzdáte. Zůstane v záznamech a nepočítá se jako výhra ani jako prohra.
  ladder: Novou hrou tu rozehranou vzdáte. Zůstane v záznamech a na stezce se počítá jako prohra.
  yours: Vaše hra
  file: Hra nanečisto
  busy: Hra, jejíž soubor se právě používá
  more:
    one: Ještě {count} hra
    few: Ještě {count} hry
    other: Ještě {count} her
give-up:
  title: Vzdát hru?
  text: Hra tím končí. Zůstane v záznamech a nepočítá se jako výhra ani jako prohra.
  ladder: Hra tím končí. Zůstane v záznamech a na stezce se počítá jako prohra.
file:
  title: Tento soubor nelze hrát
crash:
  title: Něco se pokazilo
  logged: "Promiňte, to je naše chyba. Hra je uložená a tlačítkem Pokračovat se k ní vrátíte. Hlášení je zde:\n{path}"
  unlogged: Promiňte, to je naše chyba. Hlášení nešlo zapsat, protože disk je plný nebo jen pro čtení. Zkuste se ke hře vrátit tlačítkem Pokračovat.

option:
  deal: Číslo rozdání
  any-deal: Prázdné = nové rozdání
  level: Úroveň
  level-0-note: Banda začíná bez karet.
  level-note:
    one: Každý z bandy má na začátku {count} kartu.
    few: Každý z bandy má na začátku {count} karty.
    other: Každý z bandy má na začátku {count} karet.
  night: Noc přináší chaos
  night-note: Při každém zamíchání balíčku si každý z bandy doplní 1 život.
  wanted: Čtyři nejhledanější
  wanted-note: Bandu vždy tvoří Bart Cassidy, Jourdonnais, Slab the Killer a Willy the Kid.
  pick: Výběr pro nováčky
  pick-note: Postavu pro každé místo vybíráte ze dvou.
  gangsters: Gangsteři
  powers: Zvláštní schopnosti
  powers-note: Každý dostane tajnou schopnost, která mění jedno pravidlo.
  cop: Polda v utajení
  cop-note: "Jeden z vás je polda. Když třikrát tajně zavolá a přežije, vyhrává sám. Zastavte ho včas: po třetím hovoru je to mnohem těžší."
  boxed: Pravidla z krabice
  boxed-note: "Couvnout smí každý a odkrývá se méně karet. Polda to má těžší: volat smí jen do 6. kola."
line-up:
  person: Člověk
  name: Napište jméno
  same-name: Dva hráči mají stejné jméno.
  starter: Kdo začíná
  toss: Hodit mincí
bot:
  random: Náhodný
  easy: Lehký
  normal: Střední
  hard: Těžký

ladder:
  title: Pistolníkova stezka
  rung: Etapa {number} z 9
  name:
    beginner: Zelenáč
    level-0: Tábor vozů
    level-1: Ranč u mlýna
    level-2: Borové město
    level-3: Starý důl
    level-4: Pevnost
    night: Noc přináší chaos
    wanted: Čtyři nejhledanější
    ultimate: Největší výzva
  tries: Pokusy
  wins: Výhry
  best: Nejlepší výhra
  par: Trenér vyhrává
  rounds:
    one: "{count} kolo"
    few: "{count} kola"
    other: "{count} kol"
  clean: "Čistá výhra: nové rozdání, bez vracení tahů a bez rad."
  not-clean: Stuhu získáte za výhru v novém rozdání bez vracení tahů a bez rad.
  locked: Vyhrajte předchozí etapu

records:
  reading: Načítám vaše hry…
  none: Dohrajte tuto hru a objeví se tu vaše statistiky.
  no-names: Při přípravě hry zadejte jména a každý hráč tu bude mít své statistiky.
  among-friends: Součty platí pro hry, které hraje jeden člověk sám. Mezi přáteli má každé jméno vlastní statistiky.
  unnamed: Další hráč
  played: Hry
  won: Výhry
  streak: Výher v řadě
  best-streak: Nejvíc v řadě
  share: Úspěšnost
  recent: "Poslední hry: výhry nahoru, prohry dolů"
  others: Mimo stezku

replay:
  none: Každá dohraná hra se sem uloží, abyste si ji mohli přehrát.
  drop: Hru, kterou vám někdo poslal, otevřete přetažením souboru do tohoto okna.
  won: Výhra
  lost: Prohra
  given-up: Vzdáno
  uncounted: nepočítá se
  shared:
    one: "{count} vítěz"
    few: "{count} vítězové"
    other: "{count} vítězů"
  left-out:
    one: "{count} soubor je vynechán. Proč?"
    few: "{count} soubory jsou vynechány. Proč?"
    other: "{count} souborů je vynecháno. Proč?"
  moves:
    one: "{count} tah"
    few: "{count} tahy"
    other: "{count} tahů"
  move: Tah {number} / {total}
  show: Odkrýt karty
  hide: Skrýt karty
  play-on: Hrát odsud
  export: Exportovat
  exported: "Hra je v tomto souboru. Otevřete ji přetažením do okna.\n{path}"
  not-exported: Soubor nešel zapsat. Disk je možná plný nebo jen pro čtení.

settings:
  language: Jazyk
  speed: Rychlost
  text-size: Velikost písma
  effects: Zvuky
  music: Hudba
  full-screen: Celá obrazovka
  full-screen-note: Kdykoli ji přepnete klávesou F11.
  reduced-motion: Omezený pohyb
  reduced-motion-note: Žádné otřesy ani záblesky.
  count-of-three: Na tři
  count-of-three-note: V Ca$h 'n Gun$ odpovídají všichni naráz, každý svými dvěma klávesami. Po vypnutí se u obrazovky střídáte za oponou.
  win-meter: Šance na výhru
  win-meter-note: V Osamělém pistolníkovi uvidíte, jak trenér hodnotí vaše šance.
  auto-end: Končit prázdné tahy
  auto-end-note: V Osamělém pistolníkovi tah sám skončí, když není co zahrát.
  auto-answer: Vždy uhnout
  auto-answer-note: V Osamělém pistolníkovi hra za vás odpoví na každý výstřel, který lze zastavit.
speed:
  slow: Pomalá
  normal: Běžná
  fast: Rychlá
  instant: Okamžitá

book:
  rules: Pravidla
  cards: Karty
  characters: Postavy
  roles: Role
  powers: Schopnosti
  keys: Klávesy
keys:
  point: "Ukázání myší: Cokoli zvětší a zobrazí pravidlo."
  choose: "Kliknutí, Enter, mezerník: Volba. Kartu lze také přetáhnout na cíl."
  move: "Šipky a Tab: Posun výběru. Tab prochází vše, co lze zvolit."
  back: "Pravé tlačítko, Esc: Vrátí kartu nebo otevře nabídku. Než začnete odhazovat, zruší Konec tahu."
  hurry: "Kliknutí, mezerník: Zrychlí tahy ostatních."
  end: "E: Ukončí tah v Osamělém pistolníkovi."
  hint: "H: Rada, když hrajete bez dalších lidí."
  undo: "{ctrl}+Z a {ctrl}+Y: Vrátí a zopakuje tah, hrajete-li sami. V lekci jde {ctrl}+Z o krok zpět."
  log: "Kolečko, PgUp a PgDn: Otevře a posouvá deník, otáčí stránky. Deník otevře i kliknutí."
  replay: "Čárka, tečka, Home, End: Krok v záznamu, skok na jeho začátek či konec."
  help: "F1: Otevře a zavře tato pravidla."
  full-screen: "F11, Alt+Enter: Celá obrazovka."

table:
  you: Vy
  a-bot: "Hraje počítač: {level}."
  a-person: Hraje člověk.
  hidden: Tajné karty jsou skryté, dokud není u obrazovky jejich majitel.
  point: Ukažte na cokoli a uvidíte pravidlo.
  empty-log: Sem se zapisuje, co se stalo.
  turning: "{seat} otáčí kartu…"
  skip: Rovnou k výsledku
  move-of: "Na tahu: {seat}"
  watching: U stolu
  everyone: Všichni
  too-quick: Moc rychle, to neplatí. Nadechněte se a pak vyberte.
  just-now: "Před chvílí: {news}"
tool:
  menu: Nabídka
  menu-rule: Nastavení, pravidla a cesta zpět do salónu. (Esc)
  back: Zpět
  back-rule: Zavře tento záznam. (Esc)
  undo: Vrátit tah
  undo-rule: "Vezme zpět váš poslední tah, kolikrát chcete. ({ctrl}+Z)"
  redo: Zopakovat tah
  redo-rule: "Znovu zahraje vrácený tah. ({ctrl}+Y)"
  hint: Rada
  hint-rule: Označí tah, který by udělal nejsilnější bot jen s tím, co víte vy, a řekne proč. (H)
  speed: Rychlost
  speed-rule: "Nyní: {speed}. Kliknutím ji změníte. Kliknutí na stůl zrychlí jeden tah."
  help: Pravidla
  help-rule: Pravidla, všechny karty a klávesy. (F1)
  log: Deník
  log-rule: Všechno, co se zatím stalo.
  costs-rosette: Za hru s vrácením tahu nebo s radou stuha není.
hint:
  thinking: Přemýšlím…
  marked: Nejsilnější soupeř by zahrál označený tah.
meter:
  title: Šance na výhru
  rule: Jak často by odsud vyhrál trenér. Vidí jen to, co vy, pořadí karet v balíčku nezná.
move:
  end: Konec tahu
  take-wound: Přijmout zásah
  fold: Složit
  stay: Zůstat
  withdraw: Couvnout
  call: Zavolat
  pass: Nechat být
  share: Vzít si podíl
  retract: Zpět do tahu
end:
  winners:
    one: Vyhrává {seats}!
    few: Vyhrávají {seats}!
    other: Vyhrávají {seats}!
  nobody: Nikdo nevyhrává
  deal: Rozdání číslo {number}
  uncounted: Tato hra se do statistik nepočítá.
  look: Ukázat stůl
  result: Ukázat výsledek

curtain:
  pass-to: Na řadě je
  prompt: K obrazovce jde {seat}. Ostatní se nedívají.
  lift: To jsem já
  watching: Díváme se
  all-look: Všichni sem!
  gather: Tajnosti jsou schované. Všichni se mohou dívat.
count:
  stay: Zůstat, nebo couvnout? Stiskněte jednu ze svých kláves. Platí poslední stisk před „tři“.
  pass: Telefon! Než zazní „tři“, stiskněte jednu ze svých kláves. Platí jen poldův hovor.
  mouse: Použít myš
pause:
  prompt: Nějaké schopnosti? Teď se může ozvat Specialista nebo Drsňák.
  who: Chcete-li použít schopnost, zvolte své jméno. Jinak pokračujte.
  carry-on: Pokračovat
  nothing: Teď nemáte žádnou schopnost, kterou lze použít.

lesson:
  offer: Hrajete poprvé? Cvičná partie vás hru naučí asi za pět minut.
  step: Lekce, krok {number} / {total}
  nudge: Tohle teď ne. Zvolte to, co je označeno zeleně.
  nudge-read: "Přečtěte si poznámku a zvolte Dál."
  done: Lekce je u konce
  done-text: Ke hře už víte dost. Ukažte na cokoli a uvidíte pravidlo. Všechna pravidla otevře F1.
log:
  open: Co se stalo, najdete v deníku.
slip:
  title: Opravdu?
  drumming: Právě jste klikáním popoháněli hru. Opravdu chcete udělat tento tah?
  drumming-on: Právě jste klikáním popoháněli hru. Opravdu chcete zvolit „{button}“?
