notice:
  title: Vaše soubory
  more:
    one: Ukázat ještě {count}
    few: Ukázat ještě {count}
    other: Ukázat ještě {count}
  damaged: "Jeden soubor nešel přečíst, a tak byl beze změny odložen. Najdete ho zde:\n{path}\nPříčina: {cause}"
  unreadable: "Tento soubor nešel přečíst, a tak je vynechán a zůstává beze změny:\n{path}\nPříčina: {cause}"
  bad-settings: "Některá nastavení nedávala smysl a vrátila se na výchozí hodnoty. Ostatní zůstala. Původní soubor je zde:\n{path}\nPříčina: {cause}"
  no-replay: "Tuto hru nelze přehrát. Její výsledek dál platí.\n{path}\nPříčina: {cause}"
  newer: "Jeden soubor pochází z novější verze hry, a tak zůstal nedotčen:\n{path}"
  busy: "Tento soubor právě používá jiný program. Nic se neztratilo, zkuste to za chvíli.\n{path}"
  missing: "Tento soubor byl přesunut nebo smazán:\n{path}"
  cannot-write: "Teď nelze nic uložit: složka je plná, jen pro čtení, nebo ji používá jiný program. Hrajte dál, hry se uloží, jakmile to půjde. Starší hry do té doby nemusejí být vidět. Jde o složku:\n{path}"
  too-long: Tato hra se už do souboru nevejde. Můžete ji dohrát a výsledek bude platit, ale tlačítko Pokračovat by vás vrátilo k poslednímu tahu, který se vešel.
  other-copy: Tato hra je otevřená v jiném okně Sixgun Saloon. Nejdřív ji tam zavřete.
disk:
  waiting: Okamžik…
  not-saving: Teď nelze ukládat. Zkouším to dál…
  not-saved: Teď nelze nic uložit. Dokud je okno otevřené, o hry nepřijdete. Uloží se, jakmile to půjde.
  unwritten-title: Něco není uloženo
  unwritten:
    one: "{count} hru nešlo uložit, protože tato složka je plná, jen pro čtení, nebo ji používá jiný program:\n{path}"
    few: "{count} hry nešlo uložit, protože tato složka je plná, jen pro čtení, nebo ji používá jiný program:\n{path}"
    other: "{count} her nešlo uložit, protože tato složka je plná, jen pro čtení, nebo ji používá jiný program:\n{path}"
  nowhere-else: Ani do jiné složky nešlo nic zapsat. Uvolněte místo na disku a zkuste to znovu.
  rescued-title: Uloženo
  rescued: "Všechno je v této složce a při příštím spuštění hry se to vrátí na své místo:\n{path}"
