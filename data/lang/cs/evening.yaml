evening:
  title: Skóre večera
  games:
    one: Po {count} hře
    few: Po {count} hrách
    other: Po {count} hrách
  wins: Výhry
  won-of: "{won} / {played}"
  bots: Počítač
  none: Zatím bez skóre. Zadejte před hrou jména a výhry se budou počítat tady.
  rules: Každá výhra v kterékoli z obou her je bod a body patří ke jménu. Večer sám skončí, když se {hours} hodin nehraje.
  more: Celé skóre
  new: Nový večer
  new-title: Začít nový večer?
  new-text: Všichni začnou od nuly. Statistiky a záznamy zůstanou.
  on-to:
    showdown: Teď Showdown
    cash: Teď Ca$h 'n Gun$
series:
  length: Délka
  one-game: Jedna hra
  first-to: Na {wins} výhry
  game: "{number}. hra  ·  cíl: {wins}"
  next: "{number}. hra"
  another: Nová série
  go-on: Pokračovat v sérii
  won: Sérii vyhrává {seat}!
  give-up: Skončí tím i celá série.
portrait:
  title: Vyberte si portrét
  note: Zůstane u vašeho jména v obou hrách. Když si vezmete cizí, vyměníte si je.
  waiting: Nebo si sem sedne
