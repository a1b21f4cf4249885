# Free play's sets and seats, and the rule book's sections on the expansions.
set:
  heading: "Espansioni"
  base: "Gioco base"
  dodge-city: "Dodge City"
  dodge-city-note: "Altre 40 carte, tra cui quelle verdi, e 15 nuovi personaggi."
  high-noon: "High Noon"
  high-noon-note: "13 eventi. Ognuno cambia le regole per un giro, e l'ultimo logora tutti."
  fistful: "Un Pugno di Carte"
  fistful-note: "15 eventi più folli, spesso con una scelta. Si mescolano con High Noon."
seating:
  heading: "I posti"
  note: "Scegli un posto per decidere chi lo occupa, o dove siede il Vice."
  title: "Chi siede dove"
  seat: "Posto {number}"
  any: "Chiunque"
  any-rule: "Questo posto è lasciato alla sorte. Passa su un ritratto per leggerne l'abilità. I posti si contano in senso orario dallo Sceriffo."
  deputy: "Posto del Vice"
  anywhere: "A caso"
  done: "Fatto"
rules:
  bang:
    dodge-city: "Dodge City\nUna carta verde va in gioco ed è pronta dal turno dopo, di chiunque sia. Vale una volta: una difesa ferma un colpo, le altre si usano nel tuo turno. Alcune carte marroni costano un'altra carta dalla mano. Nessuno dei nuovi colpi conta come il tuo BANG! Le abilità facoltative hanno un pulsante."
    events: "Eventi\nCon High Noon o Un Pugno di Carte, ogni turno dello Sceriffo tranne il primo inizia con un nuovo evento, che sostituisce il vecchio e vale anche per la banda. Vedi sempre il prossimo e quanti ne restano. L'ultimo dura fino alla fine. Con entrambe le espansioni se ne sorteggiano dodici, più una delle due carte finali."
    new-habits: "La banda e le espansioni\nUno della banda usa prima le carte verdi pronte, poi gioca dalla pila, poi tira da cecchino o di rimbalzo se un evento lo permette, e infine usa l'abilità. Mette sempre in gioco le carte verdi, e paga dal fondo della pila. Contro un colpo usa Mancato! o Schivata prima di una difesa verde."
button:
  leave-lesson: Esci dalla lezione
