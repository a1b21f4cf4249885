format: 3
language: null
speed: normal
reduced_motion: false
text_size: 100
effects_volume: 70
music_volume: 50
full_screen: false
count_of_three: true
win_meter: false
window: [1280, 720]
lineups: {showdown: [{portrait: viper}, {bot: easy}]}
options: {}
lessons_offered: []
regulars:
  - {name: Žofie, portrait: owl}
  - {name: Пётр, portrait: fox}
evening_ended_with: e738d55ab257e028
