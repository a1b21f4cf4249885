# The review of a game.
button:
  review: Rozbor
tool:
  review: Shrnutí
  review-rule: Zpět k tomu, co hru rozhodlo. (Esc)
review:
  working: Probíhá rozbor hry…
  unfinished: Nedohraná hra
  stopped:
    one: Skončila po {count} tahu.
    few: Skončila po {count} tazích.
    other: Skončila po {count} tazích.
  chart: Vaše šance na výhru, tah po tahu
  turning:
    title: Zlomové chvíle
    onwards: Ukázat zlomové chvíle
    page: Zlomová chvíle {number} / {total}
  doubtful:
    title: Kde by nejsilnější bot hrál jinak
    onwards: Ukázat tyto volby
    page: Volba {number} / {total}
  strokes: Štěstí a smůla
  round: Kolo {number}
  round-of: Kolo {number}, {seat}
  instead: "„{made}“ místo „{better}“"
  you-played: Váš tah
  better: Lepší tah
  bots-choice: Nejsilnější bot
  share: Bot ho volí se šancí {share}
  try-again: Zkusit odsud znovu
  hint: "Rada ({seat}): {move}"
  next-move: Zlomová chvíle. Váš tah byl „{made}“, lepší byl „{better}“.
  secret-hint: Na tahu je {seat} a rada by prozradila tajné karty. Nejdřív je odkryjte.
  secret-review: Hra není dohraná a rozbor ukazuje karty všech. Nejdřív je odkryjte.
  no-doubts: "Nikde: u žádné volby nedává jasně přednost jinému tahu."
  no-surprises: Žádná karta nedopadla proti očekávání.
  odds: Šance na to byla {chance}.
  due: "{seat}, očekávání"
  met: "{seat}, skutečnost"
  decimal: "{whole},{tenths}"
  bang:
    sum: Celková bilance
    deal: Rozdání
    moves: Vaše tahy
    luck: Náhoda celkem
    end: Výsledek
    left: Při přerušení
    points: Čísla jsou odhady trenéra, v procentních bodech šance na výhru.
    matched: "Volby stejně dobré jako trenérovy: {matched} / {choices}."
    chance: "Šance na výhru: {chance}"
    sure: Jistá výhra v tomto tahu
    clean: "Žádné. Čistá hra: žádný váš tah nestál 5 či více bodů."
    inches: Žádná nevyčnívá. Každý tah stál méně než 5 bodů, ale drobné chyby se nasčítaly.
    calm: Žádná jednotlivá karta mnoho nezměnila.
    biggest-move: Nejvíc vás stál tah „{made}“ v kole {number}.
    biggest-miss: V kole {number} vedl tah „{better}“ k jisté výhře.
    best-luck: "Největší štěstí přišlo v kole {number}: {what}"
    worst-luck: "Nejtvrdší rána přišla v kole {number}: {what}"
    verdict:
      won-soundly: "Zasloužená výhra\nRozdání vám dalo šanci {start} a vaše tahy z ní ubraly jen málo."
      won-against-odds: "Dobrá hra a potřebné štěstí\nRozdání vám dalo šanci jen {start}. Chyb bylo málo a zbytek zařídily karty."
      won-despite-slips: "Výhra s několika chybami\nRozdání vám dalo šanci {start}. Vaše tahy z ní ubraly a karty to napravily."
      won-by-luck: "Štěstí stálo při vás\nRozdání vám dalo šanci {start}. Vaše tahy to ztížily, ale karty to bohatě vynahradily."
      lost-a-win: "Výhra byla na dosah\nTahle hra se dala vyhrát, ať bylo v balíčku cokoli."
      lost-to-the-deal: "Rozdání bylo proti vám\nDalo vám šanci jen {start}, takže i trenér by většinu takových her prohrál."
      lost-by-moves: "Rozhodly vaše tahy\nRozdání vám dalo šanci {start} a vaše tahy stály víc než smůla."
      lost-despite-luck: "Rozhodly vaše tahy\nRozdání vám dalo šanci {start} a karty vám pak celkem přály."
      lost-by-inches: "Drobné chyby se nasčítaly\nRozdání vám dalo šanci {start}. Hrubá chyba nepřišla, ale ty drobné stály víc než smůla."
      lost-to-luck: "Rozhodla smůla\nRozdání vám dalo šanci {start}. Většinu vzaly karty, vaše tahy mnohem méně."
      lost-to-both: "Zčásti smůla, zčásti vaše tahy\nRozdání vám dalo šanci {start}. Karty i vaše tahy si z ní vzaly pořádný díl."
      left-ahead: "Nedohráno, navrch měl zákon\nRozdání vám dalo šanci {start} a při přerušení byla {last}."
      left-open: "Nedohráno a nerozhodnuto\nRozdání vám dalo šanci {start} a při přerušení byla {last}."
      left-behind: "Nedohráno, navrch měla banda\nRozdání vám dalo šanci {start} a při přerušení byla {last}."
    stroke:
      dynamite: Dynamit vybuchuje a {seat} to schytá.
      barrel-saves: "{seat} otáčí srdce a kryt kulku zastaví."
      barrel-fails: "{seat} otáčí: srdce to není, kryt nepomůže."
      jailed: "{seat} tráví tah ve Vězení."
      freed: "{seat} prchá z Vězení."
      night: Padá noc a banda se léčí.
      death: "{seat} si líže: {cards}. V tom tahu umírá {target}."
      wounds:
        one: "{seat} si líže: {cards}. Zákon ztrácí {count} život."
        few: "{seat} si líže: {cards}. Zákon ztrácí {count} životy."
        other: "{seat} si líže: {cards}. Zákon ztrácí {count} životů."
      store: "Hokynářství nabízí: {cards}."
      blind: "{target} naslepo přichází o kartu {card}."
      wrong-guess: "{seat} hádá špatnou barvu."
      gang: Otáčejí se další dvě postavy na výběr.
      harmless: "{seat} si líže: {cards}. Zákon vyvázne bez zásahu."
      draw: "{seat} si líže: {cards}."
      mild:
        one: "{seat} si líže: {cards}. Zákon ztrácí jen {count} život."
        few: "{seat} si líže: {cards}. Zákon ztrácí jen {count} životy."
        other: "{seat} si líže: {cards}. Zákon ztrácí jen {count} životů."
    other-moves: Ostatní tahy
    small-slips: Drobné chyby
    won-back: Vaše šance se změnila z {start} na {last}. Vaše tahy cestou hodně ztratily a náhoda to všechno vrátila.
    partly-won-back: Vaše šance se změnila z {start} na {last}. Náhoda vám cestou dávala nové šance a vaše tahy promarnily i ty.
    more-slips: Kromě zlomových chvil níže něco stály i další tahy.
  showdown:
    account:
      one: "{seat} prohrává {count} kolo: {ways}."
      few: "{seat} prohrává {count} kola: {ways}."
      other: "{seat} prohrává {count} kol: {ways}."
    lost-made: "{count}× splněnou sázkou soupeře"
    lost-own: "{count}× vlastním Úderem"
    lost-blind: "{count}× Úderem otočeným naslepo"
    lucky: "{seat} naráží na méně Úderů, než se dalo čekat."
    unlucky: "{seat} naráží na více Úderů, než se dalo čekat."
    even: Štěstí při otáčení velkou roli nehrálo.
    bars: Údery při otáčení naslepo
    footnote: Šance počítají s tím, že soupeř pokládá karty náhodně, takže dobrá léčka se tu bere jako smůla. Nejsilnější bot tahy záměrně střídá.
    stack: "Položit: {card}"
    flip-river: Otočit z řeky
    flip-opponent: Otočit kartu soupeře
    stroke:
      hit-river: "{seat} otáčí Úder v řece."
      hit-rival: "{seat} otáčí Úder soupeře."
      safe-river: "{seat} v řece na Úder nenaráží."
      safe-rival: "{seat} u soupeře na Úder nenaráží."
    untested: "{seat} ani jednou neotáčí naslepo."
  cash:
    account: "{seat} {ways}."
    shared:
      one: bere podíl {count}×
      few: bere podíl {count}×
      other: bere podíl {count}×
    withdrew:
      one: couvá {count}×
      few: couvá {count}×
      other: couvá {count}×
    wounded:
      one: utrpí zranění {count}×
      few: utrpí zranění {count}×
      other: utrpí zranění {count}×
    lucky: "{seat} čelí ostrým méně často, než se dalo čekat."
    unlucky: "{seat} čelí ostrým častěji, než se dalo čekat."
    even: Ostrých bylo zhruba tolik, kolik se dalo čekat.
    bars: Ostré náboje proti těm, kdo zůstali
    bars-spared: O kolik méně ostrých, než se čekalo
    footnote: Šance vycházejí z neodkrytých karet střelce. Gangsteři si náboje vybírají, takže jde o štěstí jen zčásti. Nejsilnější bot tahy záměrně střídá.
    load: "Nabít: {card}"
    swap: "Vyměnit: {card}"
    aim: "Cíl: {target}"
    aim-grenade: "Cíl: {target}, s granátem"
    stroke:
      live: "{seat} má ostrý náboj, cílem je {target}."
      click: "{seat} má jen Cvak, cílem je {target}."
    untested: "{seat} ani jednou nečelí výstřelu."
