badge:
  two-birds:
    name: Dvě mouchy
    dare: Zabijte dva z bandy v jednom tahu a vyhrajte.
  last-bullet:
    name: Poslední kulka
    dare: Vyhrajte se šerifem na posledním životě.
  teetotal:
    name: Abstinent
    dare: Vyhrajte bez Piva i jiného pití.
  high-noon-duel:
    name: Tváří v tvář
    dare: Zabijte posledního z bandy v Duelu.
  not-a-scratch:
    name: Ani škrábnutí
    dare: Vyhrajte bez jediného zranění pomocníka.
  full-jail:
    name: Plná šatlava
    dare: Držte dva z bandy naráz ve svém Vězení a vyhrajte.
  plain-colt:
    name: Starý kolt
    dare: Vyhrajte úroveň 2 či vyšší a nevyložte žádnou zbraň.
  seven-suns:
    name: Sedm sluncí
    dare: Dohrajte hru dne sedm dní po sobě.
  full-posse:
    name: Deset klobouků
    dare: Vyhrajte s deseti různými šerify.
  long-rider:
    name: Jezdec
    dare: Dokončete Dlouhou jízdu na stupni 1 či vyšším.
  top-rung:
    name: Na vrcholu
    dare: Vyhrajte na poslední zastávce stezky.
  living-legend:
    name: Živá legenda
    dare: Dokončete Dlouhou jízdu na stupni 5.
  barefaced:
    name: Drzé čelo
    dare: Dvakrát soupeře blafem nalákejte na Úder a vyhrajte.
  clean-sweep:
    name: Čistý štít
    dare: Vyhrajte bez ztráty jediné karty.
  deep-water:
    name: Hluboká voda
    dare: Splňte sázku 4 či vyšší a vyhrajte.
  running-on-fumes:
    name: Z posledních sil
    dare: Vyhrajte s energií 3 nebo nižší.
  comeback:
    name: Velký obrat
    dare: Vyhrajte s jednou kartou proti třem či čtyřem.
  last-rival:
    name: Šampion
    dare: Porazte posledního z pěti soupeřů.
  inside-job:
    name: Krtek
    dare: Jako polda třikrát zavolejte, přežijte a vyhrajte.
  stitched-up:
    name: Samý steh
    dare: Vyhrajte jediné zranění od smrti.
  nerves-of-steel:
    name: Nervy z oceli
    dare: Vyhrajte a ani jednou necouvněte.
  empty-threat:
    name: Planá hrozba
    dare: Třikrát zůstaňte, zažeňte někoho kartou Cvak a vyhrajte.
  chicken-dinner:
    name: Bohatý zbabělec
    dare: Třikrát couvněte, a přesto vyhrajte jako nejbohatší.
  lions-share:
    name: Lví podíl
    dare: Shrábněte lup celého kola jen pro sebe.
