# Solid models, as bevelled boxes and tubes. Sizes and places are [forward, right, up], in cells.
# The keys are described in game/fps/content/solids.py.
paints:
  red: ff5f52
  dark_red: b83440
  cream: fff3e0
  steel: a9b2cf
  iron: 4a5078
  black: 22253f
  teal: 48d0de
  dark_teal: 2a8ca6
  yellow: ffc64a
  orange: f07a2e
  brass: f5d98a
  eye: fff08a
  ember: ffa040
  green_light: 5cf07a
  teal_light: a8fbff
  lilac: efe2ff
  violet_light: 8a30ff
glowing: [violet_light, eye, ember, green_light, teal_light]

models:
  robot:
    # Legs
    - {size: [0.32, 0.17, 0.09], at: [0.04, 0.15, 0.045], taper: 0.8, paint: dark_red, joint: right_leg, mirror: true}
    - {size: [0.2, 0.18, 0.23], at: [0, 0.15, 0.2], taper: 0.82, paint: red, joint: right_leg, mirror: true}
    - {size: [0.07, 0.13, 0.11], at: [0.085, 0.15, 0.32], paint: cream, joint: right_leg, mirror: true}
    - {size: [0.11, 0.11, 0.26], at: [0, 0.14, 0.42], taper: 1.3, paint: iron, joint: right_leg, mirror: true}
    - {size: [0.22, 0.3, 0.13], at: [0, 0, 0.54], taper: 1.2, paint: black, joint: hips}
    # Chest, with a lamp in front and two thrusters behind
    - {size: [0.28, 0.34, 0.38], at: [0, 0, 0.79], taper: 1.42, paint: red}
    - {size: [0.08, 0.23, 0.22], at: [0.16, 0, 0.83], taper: 1.35, pitch: -8, paint: cream}
    - {shape: tube, axis: x, size: [0.04, 0.13, 0.13], at: [0.205, 0, 0.84], paint: black}
    - {shape: tube, axis: x, size: [0.03, 0.085, 0.085], at: [0.22, 0, 0.84], paint: ember}
    - {size: [0.14, 0.32, 0.3], at: [-0.22, 0, 0.83], paint: iron}
    - {shape: tube, size: [0.11, 0.11, 0.34], at: [-0.31, 0.09, 0.85], paint: steel, mirror: true}
    - {shape: tube, size: [0.09, 0.09, 0.06], at: [-0.31, 0.09, 0.66], paint: ember, mirror: true}
    # Head
    - {size: [0.12, 0.14, 0.08], at: [0, 0, 1.0], paint: black}
    - {size: [0.29, 0.31, 0.22], at: [0.02, 0, 1.13], taper: 0.88, paint: cream, joint: head}
    - {size: [0.08, 0.255, 0.115], at: [0.135, 0, 1.125], paint: black, joint: head}
    - {size: [0.03, 0.07, 0.05], at: [0.17, 0.058, 1.13], paint: eye, joint: head, mirror: true}
    - {size: [0.28, 0.08, 0.07], at: [0.01, 0, 1.245], pitch: -8, paint: red, joint: head}
    - {shape: tube, axis: y, size: [0.12, 0.37, 0.12], at: [0, 0, 1.125], paint: dark_red, joint: head}
    - {size: [0.02, 0.02, 0.2], at: [-0.02, -0.165, 1.27], paint: steel, joint: head}
    # Arms: the machine gun on its right, the launcher on its left
    - {size: [0.27, 0.2, 0.17], at: [0, 0.32, 0.95], taper: 0.75, paint: cream, joint: right_arm, mirror: true}
    - {size: [0.1, 0.1, 0.18], at: [0, 0.33, 0.82], paint: black, joint: right_arm, mirror: true}
    - {size: [0.32, 0.14, 0.15], at: [0.1, 0.33, 0.74], paint: red, joint: right_arm}
    - {shape: tube, axis: x, size: [0.33, 0.085, 0.085], at: [0.38, 0.33, 0.74], paint: iron, joint: right_arm}
    - {shape: tube, axis: x, size: [0.06, 0.115, 0.115], at: [0.5, 0.33, 0.74], paint: steel, joint: right_arm}
    - {shape: tube, axis: x, size: [0.5, 0.19, 0.19], at: [0.12, -0.34, 0.73], paint: iron, joint: left_arm}
    - {shape: tube, axis: x, size: [0.1, 0.225, 0.225], at: [0.35, -0.34, 0.73], paint: yellow, joint: left_arm}
    - {shape: tube, axis: x, size: [0.02, 0.15, 0.15], at: [0.4, -0.34, 0.73], paint: black, joint: left_arm}

  health:
    - {size: [0.22, 0.46, 0.38], at: [0, 0, 0], paint: cream}
    - {size: [0.24, 0.27, 0.09], at: [0, 0, 0], paint: green_light}
    - {size: [0.24, 0.09, 0.27], at: [0, 0, 0], paint: green_light}
    - {size: [0.25, 0.06, 0.3], at: [0, 0.22, 0], paint: iron, mirror: true}
    - {size: [0.06, 0.2, 0.06], at: [0, 0, 0.21], paint: iron}

  ammo:
    - {size: [0.28, 0.48, 0.24], at: [0, 0, -0.06], paint: yellow}
    - {size: [0.3, 0.06, 0.26], at: [0, 0.16, -0.06], paint: black, mirror: true}
    - {shape: tube, size: [0.1, 0.1, 0.14], at: [0, 0.125, 0.11], paint: brass, mirror: true}
    - {shape: tube, size: [0.1, 0.1, 0.1], at: [0, 0.125, 0.21], taper: 0.25, paint: orange, mirror: true}
    - {shape: tube, size: [0.1, 0.1, 0.14], at: [0, 0, 0.11], paint: brass}
    - {shape: tube, size: [0.1, 0.1, 0.1], at: [0, 0, 0.21], taper: 0.25, paint: orange}

  power:
    - {size: [0.3, 0.3, 0.3], at: [0, 0, 0.17], taper: 0.05, paint: lilac}
    - {size: [0.3, 0.3, 0.3], at: [0, 0, -0.17], taper: 0.05, pitch: 180, paint: lilac}
    - {size: [0.3, 0.3, 0.08], at: [0, 0, 0], paint: violet_light}
    - {size: [0.07, 0.07, 0.14], at: [0, 0.3, 0], pitch: 20, paint: violet_light, mirror: true}

  barrel:
    - {shape: tube, size: [0.58, 0.58, 1.0], at: [0, 0, 0.44], paint: orange}
    - {shape: tube, size: [0.62, 0.62, 0.1], at: [0, 0, 0.05], paint: iron}
    - {shape: tube, size: [0.62, 0.62, 0.14], at: [0, 0, 0.87], paint: iron}
    - {shape: tube, size: [0.6, 0.6, 0.05], at: [0, 0, 0.37], paint: black}
    - {shape: tube, size: [0.595, 0.595, 0.12], at: [0, 0, 0.47], paint: eye}
    - {shape: tube, size: [0.6, 0.6, 0.05], at: [0, 0, 0.57], paint: black}

  rocket:
    - {shape: tube, axis: x, size: [0.3, 0.12, 0.12], at: [0, 0, 0], paint: cream}
    - {shape: tube, axis: x, size: [0.14, 0.13, 0.13], at: [0.19, 0, 0], taper: 0.2, paint: red}
    - {size: [0.1, 0.26, 0.02], at: [-0.12, 0, 0], paint: red}
    - {size: [0.1, 0.02, 0.26], at: [-0.12, 0, 0], paint: red}

  # The player's own weapons, seen from behind.
  gun:
    - {size: [0.3, 0.115, 0.105], at: [0.04, 0, 0], paint: iron}
    - {size: [0.17, 0.128, 0.06], at: [0.085, 0, 0.036], paint: teal}
    - {size: [0.1, 0.1, 0.05], at: [-0.06, 0, 0.035], paint: dark_teal}
    - {size: [0.12, 0.03, 0.016], at: [0.085, 0, 0.07], paint: black}
    - {size: [0.09, 0.012, 0.012], at: [0.085, -0.062, 0.03], paint: teal_light}
    - {size: [0.015, 0.012, 0.03], at: [0.14, 0, 0.085], paint: yellow}
    - {shape: tube, axis: y, size: [0.11, 0.15, 0.11], at: [0.09, 0, -0.06], paint: yellow}
    - {shape: tube, axis: x, size: [0.06, 0.1, 0.1], at: [0.21, 0, 0], paint: black}
    - {shape: tube, axis: x, size: [0.26, 0.028, 0.028], at: [0.35, 0.027, 0], paint: steel, joint: barrels, mirror: true}
    - {shape: tube, axis: x, size: [0.26, 0.028, 0.028], at: [0.35, 0, 0.027], paint: steel, joint: barrels}
    - {shape: tube, axis: x, size: [0.26, 0.028, 0.028], at: [0.35, 0, -0.027], paint: steel, joint: barrels}
    - {shape: tube, axis: x, size: [0.025, 0.092, 0.092], at: [0.42, 0, 0], paint: iron}

  launcher:
    - {shape: tube, axis: x, size: [0.44, 0.115, 0.115], at: [0.1, 0, 0], paint: iron}
    - {shape: tube, axis: x, size: [0.13, 0.134, 0.134], at: [0.07, 0, 0], paint: teal}
    - {shape: tube, axis: x, size: [0.012, 0.124, 0.124], at: [0.17, 0, 0], paint: teal_light}
    - {shape: tube, axis: x, size: [0.05, 0.128, 0.128], at: [-0.04, 0, 0], paint: dark_teal}
    - {shape: tube, axis: x, size: [0.06, 0.128, 0.128], at: [0.3, 0, 0], taper: 1.12, paint: yellow}
    - {size: [0.1, 0.03, 0.03], at: [0.08, 0, 0.072], paint: black}
    - {shape: tube, axis: x, size: [0.1, 0.09, 0.09], at: [0.37, 0, 0], paint: cream, joint: warhead}
    - {shape: tube, axis: x, size: [0.12, 0.095, 0.095], at: [0.46, 0, 0], taper: 0.25, paint: red, joint: warhead}
