format: 1
language: cs
speed: instant
reduced_motion: true
text_size: 130
effects_volume: 0
music_volume: 100
full_screen: true
count_of_three: false
win_meter: true
window: [1920, 1080]
lineups: {showdown: [{name: "no"}, {bot: hard}], cash: [{name: "Žofie: #1"}, {}]}
options: {bang: {level: 1, night: true, pick: false}, showdown: {}}
lessons_offered:
  - bang
