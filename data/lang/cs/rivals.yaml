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
  champion: Všech pět poraženo!
  place: Soupeř {number} z {total}
  challenge: Vyzvat
  rematch: Odveta
  next: Další soupeř
  locked: Nejdřív musí padnout {seat}.
  record: "Výhry: {won}. Prohry: {lost}."
  unmet: Ještě jste spolu nehráli.
  rumour: U baru se povídá
  known: Co už víte
  pail:
    hint: Kyblík by neublížil ani mouše. Sledujte, co se v jeho hromádce objevuje, a co ne.
    habit: Kyblík položí Úder, jen když je to jeho poslední karta, a nikdy nepřihazuje. Položte bezpečnou kartu a vsaďte i na celou jeho hromádku.
  brisket:
    hint: Bejk se vrhne na všechno, čím mu zamáváte před nosem. Zkuste začít sázet jako první.
    habit: Bejk vaši úvodní sázku vždy zvýší o jednu. Položte Úder, vsaďte tolik, kolik je karet v jeho hromádce a v řece, a pak složte.
  widow:
    hint: Vdova spřádá každou síť stejně. Pozor na to, co leží až vespod.
    habit: "Dokud má Vdova Úder, pokládá ho jako první, a nikdy nepřihazuje. Všechny karty nad ním jsou bezpečné: sázejte na ně, ale ne hlouběji."
  grudge:
    hint: Mrzout na výprask nezapomíná. Sledujte ho v kole hned po tom, co prohrál.
    habit: Hned po prohraném kole Mrzout pokládá jako první Úder, pokud ho má. V ostatních kolech začíná jinou kartou, má-li jakou.
  undertaker:
    hint: Hrobník už vzal míru celému městu a jeho zlozvyk nikdo neodhalil. Hlídejte si raději své.
    habit: "Hrobník žádný zlozvyk nemá: je to nejtěžší bot a tahy střídá podle natrénovaných šancí. Pomůže jen počítání karet."
