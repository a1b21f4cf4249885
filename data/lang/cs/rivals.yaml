button:
  rivals: Soupeři
bot:
  pail: Kyblík
  brisket: Bejk
  widow: Vdova
  grudge: Mrzout
  undertaker: Hrobník
records:
  against: "Soupeř: {seat}"
rivals:
  title: Pět soupeřů
  champion: Všech pět je poraženo!
  place: Soupeř {number} z {total}
  challenge: Vyzvat
  rematch: Odveta
  next: Další soupeř
  locked: Nejdřív musí padnout {seat}.
  record: "Výhry: {won}. Prohry: {lost}."
  unmet: Zatím bez souboje.
  rumour: U baru se povídá
  known: Co už víte
  pail:
    hint: Kyblík by neublížil ani mouše. Sledujte, co se v jeho hromádce objevuje a co nikdy.
    habit: Kyblík položí Úder, jen když je to jeho poslední karta, a nikdy nepřihazuje. Položte bezpečnou kartu a vsaďte i na celou jeho hromádku.
  brisket:
    hint: Bejk se vrhne na všechno, čím mu zamáváte před nosem. Co udělá, když začnete sázet vy?
    habit: Bejk vaši úvodní sázku vždy zvýší o jednu. Položte Úder, vsaďte tolik, kolik je karet v jeho hromádce a v řece, a pak složte.
  widow:
    hint: Vdova spřádá každou síť stejně. Pozor na to, co leží až vespod.
    habit: "Dokud má Vdova Úder, pokládá ho jako první, a nikdy nepřihazuje. Všechny karty nad ním jsou bezpečné: sázejte na ně, ale ne hlouběji."
  grudge:
    hint: Mrzout na výprask nezapomíná. Sledujte ho hned po prohraném kole.
    habit: Hned po prohraném kole Mrzout pokládá jako první Úder, pokud ho má. V ostatních kolech začíná jinou kartou, má-li jakou.
  undertaker:
    hint: Hrobník už vzal míru celému městu a nikdo ho ještě neprokoukl. Ať neprokoukne on vás.
    habit: "Hrobníka nic neprozradí: je to Těžký bot a tahy střídá podle natrénovaných šancí. Pomůže jen počítání karet."
