# The rungs of The Lone Gunslinger's ladder, from the bottom. Finished games name a rung by its place, so keep the order.
- {key: beginner, options: {level: 0, pick: true}}
- {key: level-0, options: {level: 0}}
- {key: level-1, options: {level: 1}}
- {key: level-2, options: {level: 2}}
- {key: level-3, options: {level: 3}}
- {key: level-4, options: {level: 4}}
- {key: night, options: {level: 4, night: true}}
- {key: wanted, options: {level: 4, wanted: true}}
- {key: ultimate, options: {level: 4, night: true, wanted: true}}
