# The sentences that make up a hint in Ca$h 'n Gun$.
hint:
  cash:
    bluff:
      one: Blafujte a nechte si poslední ostrý náboj.
      few: Blafujte a nechte si {count} ostré náboje.
      other: Blafujte a nechte si {count} ostrých nábojů.
    only-clicks: Zbývají vám jen karty Cvak.
    fire: "Hraje se o {money}: nabijte naostro. Ostrých vám zbude: {count}."
    fire-last: "Hraje se o {money}: nabijte poslední ostrý náboj."
    rounds:
      one: Pak zbývá {count} kolo.
      few: Pak zbývají {count} kola.
      other: Pak zbývá {count} kol.
    last-round: Tohle je poslední kolo.
    rivals:
      one: Soupeři mají celkem nejvýš {count} ostrý náboj.
      few: Soupeři mají celkem nejvýš {count} ostré náboje.
      other: Soupeři mají celkem nejvýš {count} ostrých nábojů.
    rivals-empty: Žádný soupeř už ostrý náboj nemá.
    target:
      one: "{seat} má {money} a {count} zranění."
      few: "{seat} má {money} a {count} zranění."
      other: "{seat} má {money} a {count} zranění."
    richest:
      one: "{seat} má ze soupeřů nejvíc peněz ({money}) a {count} zranění."
      few: "{seat} má ze soupeřů nejvíc peněz ({money}) a {count} zranění."
      other: "{seat} má ze soupeřů nejvíc peněz ({money}) a {count} zranění."
    grenade: Když vás zraní, granát vybuchne a {money} nedostane nikdo.
    suspect: Patří mezi podezřelé (celkem {count}).
    cop: Hovory dokazují, že je to polda.
    aims-back: Míří na vás.
    armed:
      one: Má nejvýš {count} ostrý náboj.
      few: Má nejvýš {count} ostré náboje.
      other: Má nejvýš {count} ostrých nábojů.
    unarmed: Ostrý náboj už nemá.
    scare: Váš Cvak může cíl zastrašit.
    wound: Váš {card} může cíli vzít podíl.
    stay: Zůstaňte, dělí se {money}.
    withdraw: Podíl z {money} oželte.
    coward: Couvněte a získáte {money}.
    lie-low: "Couvněte: k výhře stačí přežít."
    guns: "Ostré mezi neodkrytými kartami: {gunmen}."
    gunman: "{seat}\_{live}/{total}"
    crowd: "Ostré mezi neodkrytými kartami těch, kdo na vás míří: {live}/{total}."
    no-guns: Nemíří na vás žádná zbraň.
    deadly:
      one: Zabije vás {count} zranění.
      few: Zabijí vás {count} zranění.
      other: Zabije vás {count} zranění.
    survivable:
      one: Hrozí nejvýš {count} zranění, smrt ne.
      few: Hrozí nejvýš {count} zranění, smrt ne.
      other: Hrozí nejvýš {count} zranění, smrt ne.
    outdrawn: Váš Trojitý Bang! pálí dřív, nic vám nehrozí.
    harmless: Nic vás nemůže zranit.
    blast: "{seat} drží granát."
    share: Když se přidáte, dostanete {money}.
    no-share: "Schopnost si nechte: teď by vynesla {money}."
    swap:
      one: Dejte za něj kartu {card} a máte {count} ostrý náboj.
      few: Dejte za něj kartu {card} a máte {count} ostré náboje.
      other: Dejte za něj kartu {card} a máte {count} ostrých nábojů.
    no-swap:
      one: Karty si nechte, máte {count} ostrý náboj.
      few: Karty si nechte, máte {count} ostré náboje.
      other: Karty si nechte, máte {count} ostrých nábojů.
    calls: "Hovory zatím: {count} ze 3."
    suspects: "Polda je někdo z nich: {seats}."
    unmasked: Polda může být jedině {seat}.
    call: "Zavolejte: hovor {count} ze 3."
    wait: Počkejte, hovorů máte {count} ze 3.
    cover:
      one: Po hovoru zbude kromě vás {count} podezřelý.
      few: Po hovoru zbudou kromě vás {count} podezřelí.
      other: Po hovoru zbude kromě vás {count} podezřelých.
    no-cover: Hovor prozradí, že polda jste vy.
    chances:
      one: Telefon může kolovat ještě {count} kolo.
      few: Telefon může kolovat ještě {count} kola.
      other: Telefon může kolovat ještě {count} kol.
    last-chance: Telefon už znovu kolovat nebude.
    hunt: "{seat} nesmí k telefonu."
    hunt-fire: Nabijte naostro, ať se podezřelý nedostane k telefonu.
    hunt-save: Bez nábojů poldu nezastavíte.
    hunt-stay: Zůstaňte a pálte na podezřelého.
