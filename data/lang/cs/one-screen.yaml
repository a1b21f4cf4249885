visit:
  take-back: Vzít zpět
  done: Spustit oponu
  ending: Opona za okamžik spadne sama. Do té doby to můžete vzít zpět.
count:
  waiting: "Kmotr čeká. Zbývá: {seats}."
pause:
  heard: "Hotovo: {seats}. Ještě někdo?"
why:
  loads-later: Nabíjíte až ve chvíli, kdy je vidět, kdo kam míří. Teď zvolte cíl.
cash:
  note:
    drag: Přetáhněte kartu na gangstera, a tím nabijete i zamíříte. Nebo zvolte kartu a pak cíl.
    bluff: Prázdná zbraň děsí stejně.
    drag-loaded: Tato karta je nabitá. Přetáhněte ji na gangstera, nebo ho zvolte.
  chosen:
    aim: "Cíl: {seats}."
    grenade: Držíte granát.
    stay: Zůstáváte.
    withdraw: Couváte.
    call: Voláte na stanici.
    pass: Posíláte telefon dál.
    silence: Schopnost si necháváte na později.
    swap: "Trojitý Bang! se vám vrací. Odhazujete: {card}."
    share: S vaším podílem se počítá. Ostatní se to dozvědí při dělení lupu.
  in-the-gun: Nabito
briefing:
  cop: Jste v utajení. Když máte telefon, zavolejte. Po třech hovorech přežijte 8. kolo a výhra je jen vaše. Do té doby se tvařte jako gangster.
  gangster: "Někdo z ostatních je polda. Sledujte, kdo má telefon, když se volá. Udeřte včas: polda, který třikrát zavolá a přežije, porazí vás všechny."
  cop-boxed: Jste v utajení. Do 6. kola třikrát zavolejte, po třetím hovoru couvněte nejvýše jednou a přežijte 8. kolo. Jinak vyhrát nemůžete.
  gangster-boxed: Někdo z ostatních je polda a do 6. kola musí třikrát zavolat. Sledujte, kdo má telefon. Pak ho zabijte, nebo ať dvakrát couvne.
  unasked: Funguje sama a zůstane tajná, dokud se neprojeví ve hře.
  kid: Teď přetáhněte kartu na kohokoli jako ostatní. Tím ji jen nabijete.
  cunning: Teď přetáhněte kteroukoli kartu na svůj cíl jako ostatní. Tím jen zamíříte.
  insane: Má své tlačítko.
  second-gun: Za každou přetáhnete kartu.
  asked: Hra se vás včas zeptá.
  pause: Ozvěte se na „Nějaké schopnosti?“
seat-keys:
  title: Klávesy pro odpočet
  button: Klávesy
  how: Na každou ze svých dvou kláves položte prst a obě vyzkoušejte. Zkuste to i všichni naráz, některé klávesnice totiž víc stisků nezvládnou. Chcete-li klávesu změnit, zvolte ji.
  first: Zůstat, nebo poslat telefon dál
  second: Couvnout, nebo zavolat
  usual: Výchozí klávesy
  done: Hotovo
  press: "{seat}: stiskněte novou klávesu. Esc ponechá starou."
  untried: "Zbývá vyzkoušet: {seats}."
  all-work: Všechny klávesy fungují.
  nobodys: Klávesu {key} nikdo nemá.
  clash: Klávesu {key} už má {seat}. Stiskněte jinou.
  modifier: Tato klávesa mění význam kláves ostatních. Stiskněte jinou.
  taken: Tuto klávesu potřebuje sama hra. Stiskněte jinou.
  unusable: Lze použít jen písmeno, číslici, znaménko nebo klávesu číselného bloku.
  seat: Místo {number}
button:
  group-lesson: Lekce pro partu
  try-keys: Vyzkoušet klávesy
welcome:
  group-lesson: Hraje někdo poprvé? Za dvě minuty poznáte oponu, klávesy, schopnosti i poldu.
  try-keys: Pro odpočet do tří má každý své dvě klávesy. Vyzkoušejte je, nebo si zvolte jiné.
group-lesson:
  curtain: "Osm kol si s pistolí v ruce dělíte lup a vyhraje nejbohatší přeživší. Tajnosti zůstávají za oponou: když někoho vyvolá, ostatní se nedívají. Tentokrát smějí.\n{seat} zvolí „To jsem já“."
  visit: "Při první návštěvě se dozvíte svou schopnost a tajemství. Jedním pohybem nabijete i zamíříte, a než opona spadne, lze to vzít zpět. Ve hře se takto vystřídají všichni.\nPřetáhněte kartu na gangstera."
  keys: "Kdo je na mušce, zůstane a pro podíl riskuje zranění, nebo s hanbou couvne. Každý má dvě klávesy. Kmotr počítá a čeká na všechny; tajně platí poslední stisk před „tři“.\nVšichni stiskněte jednu ze svých kláves."
  powers: "Nějaké schopnosti? Hrajete-li se schopnostmi, má každý jednu tajnou. Většina působí sama. Specialista a Drsňák se hlásí zde. Nic to neprozradí: uvedeni jsou všichni, kdo jimi mohou být.\nDrsňák je {seat}. Zvolte jméno, nebo pokračujte."
  telephone: "Jeden z vás může být polda v utajení. Před každým dělením koluje telefon mezi těmi, kdo zůstali bez zranění. Všichni se dozvědí, zda se volalo, ale ne kdo.\nDnes je polda {cop}. Kdo má telefon, odpoví."
  early: "Polda, který třikrát zavolá a přežije 8. kolo, vyhrává sám. Po třetím hovoru mu stačí couvat a nikdo ho netrefí. Sledujte proto, kdo měl telefon.\nZastavte poldu včas, před třetím hovorem."
  boxed: "Pravidla z krabice to poldovi ztěžují. Po 6. kole se už nevolá, peníze mu výhru nedají, a když po třetím hovoru dvakrát couvne, prohraje.\nVyhrává-li polda moc často, zapněte je před hrou."
  keys-curtain: Kdo je na mušce, zůstane a pro podíl riskuje zranění, nebo s hanbou couvne. Bez kláves volí každý za oponou.
  powers-curtain: Kdo se ozve, jde za oponu, ať má schopnost, nebo ne. Že se někdo ozval, tedy nic nedokazuje.
  telephone-curtain: Jeden z vás může být polda v utajení a dnes je to {cop}. Před každým dělením koluje telefon mezi těmi, kdo zůstali bez zranění. Všichni se dozvědí, zda se volalo, ale ne kdo.
lesson:
  which: Naučte se hru sami asi za pět minut, nebo s partou u této obrazovky za dvě.
