# What moves in a room while nothing else does, by the room's sprite and in its 1280 by 720 units.
#
# lamps  A glow of `radius` round `at`, with an opacity of up to `strength`. Its `kind` is flame, bulb or neon.
#        All under it is repainted, so keep it small.
# dust   So many `motes` in `box` (left, top, width, height), which `drift` so far across and down in a second.

rooms/saloon:
  lamps:
    - {at: [170, 102], radius: 92, colour: "#ffc965", strength: 0.4}
    - {at: [1110, 102], radius: 92, colour: "#ffc965", strength: 0.4}
  dust:
    - {box: [20, 40, 300, 220], motes: 8, colour: "#ffe2a3", drift: [4, -3]}
    - {box: [960, 40, 300, 220], motes: 8, colour: "#ffe2a3", drift: [-4, -3]}

rooms/bang:
  lamps:
    - {at: [51, 192], radius: 50, colour: "#ffc965", strength: 0.5}
    - {at: [972, 192], radius: 50, colour: "#ffc965", strength: 0.5}
  dust:
    - {box: [0, 40, 1280, 520], motes: 18, colour: "#ffd9a0", drift: [9, -2]}

rooms/bang-night:
  lamps:
    - {at: [51, 192], radius: 70, colour: "#ffc965", strength: 0.55}
    - {at: [972, 192], radius: 70, colour: "#ffc965", strength: 0.55}
  dust:
    - {box: [0, 40, 1280, 520], motes: 14, colour: "#c4d6ff", drift: [6, -2]}

rooms/showdown:
  lamps:
    - {at: [436, 152], radius: 62, colour: "#35d0c0", strength: 0.5, kind: neon}
    - {at: [787, 152], radius: 54, colour: "#ff5fa2", strength: 0.55, kind: neon}
  dust:
    - {box: [40, 10, 480, 260], motes: 11, colour: "#8ff5ea", drift: [6, 3]}
    - {box: [760, 10, 480, 260], motes: 11, colour: "#ff9cc8", drift: [6, 3]}

rooms/cash:
  lamps:
    - {at: [640, 64], radius: 100, colour: "#f4d58d", strength: 0.45, kind: bulb}
  dust:
    - {box: [520, 60, 240, 180], motes: 16, colour: "#fbe8b8", drift: [2, 5]}
