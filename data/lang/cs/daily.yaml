# The deal of the day, and the dates on its calendar.
daily:
  today: Dnes
  of: Hra dne {date}
  twist:
    posse: Vyberte si družinu
    noon: Pravé poledne
    dodge: Cesta do Dodge City
    night: Noční hlídka
    wanted: Nejhledanější
    fistful: Hrst potíží
    shootout: Velká přestřelka
    plain: Obyčejné rozdání
  new:
    posse: Platí to i pro bandu, tak jí dejte tu slabší.
    noon: "Novinka: události. Od druhého kola má každé kolo jednu, která všem změní pravidlo. Tu příští vždy vidíte."
    dodge: "Novinka: 15 postav a 40 karet z Dodge City. Zelenou kartu nejdřív vyložíte a od dalšího tahu ji lze jednou použít."
    night: "Pospěšte si: dlouhý boj nahrává jim."
    fistful: "Novinka: divočejší události z Hrsti karet, od druhého kola jedna na kolo. Mnohé přinášejí volbu."
    shootout: "Všechno najednou: postavy a zelené karty z Dodge City a k tomu události z Pravého poledne i Hrsti karet."
    plain: Tento den jste rozehráli dřív, než měl každý den v týdnu svou zvláštnost, a tak si nechává tehdejší rozdání.
  lesson:
    dodge-city: "Lekce: Dodge City"
    events: "Lekce: události"
  practise: Zahrát si cvičně
  not-yet: Otevře se v ten den
  streak:
    one: "{count} den v řadě"
    few: "{count} dny v řadě"
    other: "{count} dní v řadě"
  no-streak: Začněte dnes sérii
  best: "Rekord: {days}"
  streak-rule: Série jsou dny v řadě, kdy si zahrajete hru dne, ať vyhrajete, nebo ne.
  mark:
    clean: Čistá výhra
    won: Výhra s pomocí
    lost: Prohra
    given-up: Vzdáno
    begun: Rozehráno
    missed: Zmeškáno
  first-try: Váš první pokus
  state:
    waiting: Zatím nehráno
    missed: Zmeškaný den
    unplayed: Nehráno
    to-come: Teprve přijde
  first-counts: Dnes mají všichni stejné karty. Do kalendáře se zapíše první pokus, i když ho vzdáte.
  come-back: Každý den v týdnu má svou zvláštnost a k neděli obtížnost roste. Nové rozdání se otevře vždy o půlnoci.
  may-practise: Tohle rozdání si můžete zahrát cvičně a podívat se, jak dopadl trenér. Do série se to nepočítá.
  result:
    won:
      one: Výhra za {count} kolo
      few: Výhra za {count} kola
      other: Výhra za {count} kol
    lost: Prohra v {count}. kole
    given-up: Vzdáno
    begun: Rozehráno
  unaided: Bez vracení tahů a bez rad
  aided: "S pomocí: {aids}"
  aid:
    undo: vracení tahů
    hints: rady
    seen: známé rozdání
  finish-it: Patří k tomuto dni, ať hru dohrajete kdykoli.
  practice-note: Cvičně, tedy mimo sérii.
  as-practice: Hráno později, cvičně
  later: "Výhry v dalších pokusech: {wins} z {tries}."
  replay: Přehrát vaši hru
  coach: Trenér se stejným rozdáním
  coach-waits: Ukáže se po konci vašeho prvního pokusu.
  coach-plays: Trenér právě hraje…
  verdict:
    better: Překonali jste trenéra!
    faster: Byli jste rychlejší!
    level: Byli jste stejně rychlí.
  watch: Přehrát trenérovu hru
  coachs-game: Trenérova hra. Viděl jen to, co vidí hráč.
  share: Zpráva pro přátele
  no-line: Tady bude váš výsledek. O rozdání nic neprozradí.
  copy: Zkopírovat
  copied: Zkopírováno, stačí vložit!
  not-copied: "Schránka nejde. Přečtěte ji:"
  to-today: Zpět na dnešek
  tomorrow: "Zítra: {twist}"
  to-calendar: Do kalendáře
  until-midnight: Začít můžete až do půlnoci.
  first-help: Tohle je váš první pokus v této hře dne. Po vrácení tahu nebo po radě bude v kalendáři i v řádku pro přátele stát, že jste měli pomoc.
date:
  day-and-month: "{day}. {month}"
  with-weekday: "{weekday} {date}"
  weekday:
    1: Pondělí
    2: Úterý
    3: Středa
    4: Čtvrtek
    5: Pátek
    6: Sobota
    7: Neděle
  short:
    1: Po
    2: Út
    3: St
    4: Čt
    5: Pá
    6: So
    7: Ne
  month:
    1: Leden
    2: Únor
    3: Březen
    4: Duben
    5: Květen
    6: Červen
    7: Červenec
    8: Srpen
    9: Září
    10: Říjen
    11: Listopad
    12: Prosinec
  of-month:
    1: ledna
    2: února
    3: března
    4: dubna
    5: května
    6: června
    7: července
    8: srpna
    9: září
    10: října
    11: listopadu
    12: prosince
give-up:
  daily: Hra tím končí a zůstane v záznamech. Je-li to váš první pokus s tímto rozdáním, bude v kalendáři jako vzdaná.
