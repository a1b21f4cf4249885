# What is in the box. Every shuffle, and so every save, depends on the order of these lists.
bullets: {click: 5, bang: 2, triple: 1}
notes: {5: 15, 10: 15, 20: 10}
powers: [kid, cunning, unbreakable, dragon-skin, super-coward, undertaker, specialist, tough, insane, second-gun]
# Who sits in each seat: a face, and a bot's temperament.
gangsters: [fox, bull, mouse, viper, owl, peacock]
