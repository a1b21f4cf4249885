evening:
  title: Skóre večera
  games:
    one: Po {count} hře
    few: Po {count} hrách
    other: Po {count} hrách
  wins: Výhry
  won-of: "{won} / {played}"
  bots: Boti
  none: Zatím bez skóre. Zadejte před hrou jména a výhry se budou počítat tady.
  rules: Každá výhra v kterékoli z obou her je bod a body se píší ke jménu. Večer sám skončí, když se {hours} hodin nehraje.
  more: Celé skóre
  new: Nový večer
  new-title: Začít nový večer?
  new-text: Všichni začnou od nuly. Statistiky a záznamy zůstanou.
  on-to:
    showdown: Teď Showdown
    cash: Teď Ca$h 'n Gun$
  uncounted: Zatím bez skóre. Za partii ze souboru nebo ze záznamu se bod nedává.
series:
  length: Délka
  one-game: Jedna hra
  first-to: Na {wins} výhry
  game: "{number}. hra"
  next: Hrát {number}. hru
  another: Nová série
  go-on: Pokračovat v sérii
  won: Sérii vyhrává {seat}!
  give-up: Skončí tím i celá série.
portrait:
  title: Vyberte si portrét
  note: Zůstane u vašeho jména v obou hrách. Zvolíte-li cizí, s majitelem si je vyměníte.
  waiting: Nebo si sem sedne
tool:
  seats: Odejít nebo se přidat
  seats-rule: Za toho, kdo musí odejít, dohraje bot. Kdo přišel pozdě nebo vypadl, může bota vystřídat.
seats:
  title: Střídání u stolu
  help: "Musí někdo odejít? Dohraje za něj bot.\nPřišel někdo pozdě nebo vypadl? Může vystřídat bota."
  when: Střídá se mezi koly, rozehrané kolo se nejdřív dohraje. Výhra i prohra patří tomu, kdo na daném místě hrál nejdéle.
  done: Zpět ke stolu
  bot: "Bot: {level}"
  take: Sednout si sem
  leave: Odejít
  call-off: Zrušit
  moves: Přesedá
  sit: Posadit se
  leaving: "{seat} odchází. Jak dobře má bot hrát?"
  leaving-note: Bot dostane vše, co k místu patří, a volí znovu. Kdo odejde, může se sem vrátit.
  taking: "{seat} uvolní místo. Kdo si sem sedne?"
  taking-note: Dostanete vše, co k místu patří, a karty uvidíte za oponou.
  dead-note: Dostanete vše, co k místu patří. Kdo vypadl, zná dál své staré karty a nesmí je prozradit.
  was-open: "{seat} zatím hraje s odkrytými kartami, takže kdo se díval, zná je. Odteď se hraje s oponou, bez vracení tahů a bez rad."
  why:
    last: Aspoň jeden člověk musí ve hře zůstat. Nejdřív posaďte někoho dalšího, nebo hru v nabídce vzdejte.
    seated: Takové jméno už u stolu někdo má.
    knows: Znáte tajemství svého dřívějšího místa, a tak se můžete vrátit jen tam.
  left: "{seat} přenechává místo botovi."
  took: "{was} končí, dál hraje {seat}."
  gone: "{seat} už není ve hře, a tak si tam nikdo sednout nemůže."
  stays: "{seat} zůstává, protože jiný člověk už ve hře není."
  now-open: Zůstává jen {seat} a odteď hraje s odkrytými kartami. Kdo se chce ještě vrátit, ať se nedívá.
  leaves: Odchází
  comes: Přijde {seat}
  waiting: Střídá se na začátku dalšího kola, nebo hned, pokud se v tomto ještě nic neukázalo.
  unsaved: Výměna míst, která teprve čeká, se neukládá. Pokud hru zavřete dřív, požádejte o ni po návratu znovu.
button:
  start-anew: Začít od nuly
