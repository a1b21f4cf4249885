# The twists of the deal of the day. Finished games are known by these options, so a released twist must never change.
# From Monday to Sunday, growing harder.
week:
  - {key: posse, picture: bang/events/blood-brothers, options: {level: 1, pick: true}}
  - {key: noon, picture: bang/events/high-noon, options: {level: 0, high-noon: true}}
  - {key: dodge, picture: bang/cards/conestoga, options: {level: 1, dodge-city: true}}
  - {key: night, picture: bang/cards/winchester, options: {level: 1, night: true}}
  - {key: wanted, picture: bang/events/daltons, options: {level: 1, wanted: true}}
  - {key: fistful, picture: bang/events/fistful-of-cards, options: {level: 1, fistful: true}}
  - {key: shootout, picture: bang/events/shootout, options: {level: 2, dodge-city: true, high-noon: true, fistful: true}}
# The releases with no twists dealt this every day.
plain: {key: plain, picture: bang/cards/bang, options: {level: 1}}
