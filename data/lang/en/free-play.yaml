# Free play's sets and seats, and the rule book's sections on the expansions.
set:
  heading: "Expansions"
  base: "Base game"
  dodge-city: "Dodge City"
  dodge-city-note: "40 more cards, green ones among them, and 15 more characters."
  high-noon: "High Noon"
  high-noon-note: "13 events. Each changes the rules for a round, and the last wears everyone down."
  fistful: "A Fistful of Cards"
  fistful-note: "15 wilder events, many with a choice to make. They mix with those of High Noon."
seating:
  heading: "The seats"
  note: "Choose a seat to say who sits there, or where the Deputy sits."
  title: "Who sits where"
  seat: "Seat {number}"
  any: "Anyone"
  any-rule: "This seat is left to the deal. Point at a portrait to read the ability. Seats count clockwise from the Sheriff."
  deputy: "The Deputy's seat"
  anywhere: "Any"
  done: "Done"
rules:
  bang:
    dodge-city: "Dodge City\nA green card is laid on your table, and is ready from the next turn on, anyone's. It works once: a defence stops a shot, and any other is used on your own turn. Some brown cards have a price of one more card from your hand. None of the new shots is your one BANG! An ability that you choose to use has a button."
    events: "Events\nWith High Noon or A Fistful of Cards, each of the Sheriff's turns but his first begins with a new event, which replaces the old one and holds for the gang too. You always see the next, and how many are to come. The last stays to the end. With both sets, twelve are drawn from the two, and one of the two last cards."
    new-habits: "The gang and the expansions\nA gang seat first uses its ready green cards, then plays from its pile, then snipes or ricochets if an event allows, and last uses an ability. It always lays a green card, and pays a price from the bottom of its pile. Against a shot it spends a Missed! or a Dodge before a green defence."
button:
  leave-lesson: Leave the lesson
