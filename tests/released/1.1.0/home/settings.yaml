format: 2
language: it
speed: normal
reduced_motion: false
text_size: 100
effects_volume: 70
music_volume: 50
full_screen: false
count_of_three: true
win_meter: false
window: [1600, 900]
window_place: [-1900, 40]
maximised: true
lineups: {}
options: {bang: {level: 2}}
lessons_offered: []
