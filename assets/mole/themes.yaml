# Each theme's pictures are in the folder of its name. The keys are described in
# game/mole/scene/look.py.
garden:
  burrows: true
  tiles: [[139, 208, 92], [128, 198, 84]]
  edge: [106, 64, 35]
  ring: [255, 255, 255]
  ring_low: [255, 214, 64]
  ring_track: [45, 92, 40]
  plate: [74, 44, 26]
  accent: [255, 214, 84]
  sounds: garden
  noun: Mole
  verbs: {click: whack each mole, touch: Touch each mole, dwell: Rest on each mole,
    switch: Press on the mole's row and then on the mole}
pond:
  burrows: false
  ring: [244, 242, 236]
  ring_low: [247, 207, 110]
  ring_track: [10, 38, 52]
  plate: [10, 34, 48]
  accent: [168, 226, 216]
  sounds: pond
  noun: Lily
  verbs: {click: pick each lily, touch: Touch each lily, dwell: Rest on each lily,
    switch: Press on the lily's row and then on the lily}
high_contrast:
  burrows: false
  ring: [255, 255, 255]
  ring_low: [255, 255, 255]
  ring_track: [0, 0, 0]
  plate: [0, 0, 0]
  accent: [255, 238, 0]
  sounds: pond
  noun: Mole
  verbs: {click: whack each mole, touch: Touch each mole, dwell: Rest on each mole,
    switch: Press on the mole's row and then on the mole}
