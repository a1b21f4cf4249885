visit:
  take-back: Vzít zpět
  done: Spustit oponu
  ending: Opona za okamžik spadne sama. Do té doby to můžete vzít zpět.
count:
  waiting: "Kmotr čeká. Zbývá: {seats}."
pause:
  heard: "Vyřízeno: {seats}. Ještě někdo?"
why:
  loads-later: Nabíjíte až ve chvíli, kdy je vidět, kdo kam míří. Teď zvolte cíl.
cash:
  note:
    drag: Přetáhněte kartu na gangstera, a tím nabijete i zamíříte. Nebo zvolte kartu a pak cíl.
    bluff: Prázdná zbraň děsí stejně.
  chosen:
    aim: "Cíl: {seats}."
    grenade: Granát je venku.
    stay: Zůstáváte.
    withdraw: Couváte.
    call: Voláte na stanici.
    pass: Posíláte telefon dál.
    silence: Schopnost si necháváte na později.
    swap: "Trojitý Bang! se vám vrací. Odhazujete: {card}."
    share: S vaším podílem se počítá. Ostatní se to dozvědí při dělení lupu.
briefing:
  cop: Jste v utajení. Když máte telefon, zavolejte. Zavolejte třikrát, přežijte 8. kolo a výhra je jen vaše. Do té doby se tvařte jako gangster.
  gangster: "Někdo z ostatních je polda. Sledujte, kdo má telefon, když se volá. Udeřte včas: polda, který třikrát zavolá a přežije, porazí vás všechny."
  cop-boxed: Jste v utajení. Do 6. kola třikrát zavolejte, po třetím hovoru couvněte nejvýše jednou a přežijte 8. kolo. Jinak vyhrát nemůžete.
  gangster-boxed: Někdo z ostatních je polda a do 6. kola musí třikrát zavolat. Sledujte, kdo má telefon. Pak ho musíte zabít, nebo dvakrát zahnat.
  unasked: Funguje to samo a zůstane to tajné, dokud se to neprojeví ve hře.
  kid: Teď přetáhněte kartu na kohokoli jako ostatní. Tím ji jen nabijete.
  cunning: Teď přetáhněte kteroukoli kartu na svůj cíl jako ostatní. Tím jen zamíříte.
  insane: Má své tlačítko.
  second-gun: Za každou přetáhnete kartu.
  asked: Hra se vás včas zeptá.
  pause: Ozvěte se při „Nějaké schopnosti?“
seat-keys:
  title: Klávesy pro odpočet
  button: Klávesy
  how: Položte prst na každou ze svých dvou kláves a obě vyzkoušejte. Zkuste to i všichni naráz, některé klávesnice totiž současné stisky ztrácejí. Chcete-li klávesu změnit, zvolte ji.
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
