# The sentences that make up a hint in Raincheck: Showdown.
hint:
  showdown:
    trap: "Léčka: s Úderem navrchu prohraje kolo každý, kdo otočí vaši hromádku."
    beartrap: "Kdo Past otočí, tomu zbude energie: {seat} {theirs}, vy {yours}."
    cover:
      one: Zakryje váš Úder, takže před ním otočíte {count} kartu.
      few: Zakryje váš Úder, takže před ním otočíte {count} karty.
      other: Zakryje váš Úder, takže před ním otočíte {count} karet.
    safe: S touto kartou stačí vaše hromádka na sázku {count}, a to bez Úderu.
    hit-held: "{seat} svůj Úder stále má."
    hit-sunk: "{seat} už Úder nemá: je v řece."
    hit-odds: Pokud {seat} pokládá karty náhodně, má Úder se šancí {chance}.
    bluff: "Blaf: vyjde, jen když {seat} přihodí."
    fold: Ať {seat} zkusí splnit sázku {bid}.
    fold-blocked: "{seat} sázku {bid} nesplní: v cestě je váš Úder."
    drained: Při sázce {bid} by vám vlastní Past vzala poslední energii.
    own-hit: Při sázce {bid} otočíte vlastní Úder.
    covered: Na sázku {bid} stačí vaše hromádka, a to bez Úderu.
    gamble:
      one: Na sázku {bid} potřebujete ještě {count} kartu odjinud. Šance je {chance}, pokud {seat} pokládá karty náhodně.
      few: Na sázku {bid} potřebujete ještě {count} karty odjinud. Šance je {chance}, pokud {seat} pokládá karty náhodně.
      other: Na sázku {bid} potřebujete ještě {count} karet odjinud. Šance je {chance}, pokud {seat} pokládá karty náhodně.
    sure: Sázku {bid} můžete splnit najisto, ať skryté karty leží jakkoli.
    hopeless: Sázku {bid} nesplníte, ať skryté karty leží jakkoli.
    costly: Po vlastních kartách budete mít energii {energy}.
    risks: "Šance na Úder: {seat} {opponent}, řeka {river}."
    risks-weak: "Šance na Úder nebo osudnou Past: {seat} {opponent}, řeka {river}."
    at-random: To platí, pokud {seat} pokládá karty náhodně.
    despite-river: To platí, pokud {seat} pokládá karty náhodně. Může však chystat léčku.
    despite-opponent: To platí, pokud {seat} pokládá karty náhodně. Může však hrát na jistotu.
    either: Na pořadí nezáleží, šance na splnění je {chance}.
    this-way: Takto sázku splníte se šancí {chance}.
    fewer-traps: U označené karty je ale menší šance na Past.
