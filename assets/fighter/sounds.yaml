# The fighter's sounds and music. The keys are described in game/shell/audio/synth.py.
effects:
  swing:
    - {wave: noise, hz: 1800, to_hz: 7000, seconds: 0.1, attack_s: 0.03, decay: 3, volume: 0.16}
  heavy_swing:
    - {wave: noise, hz: 900, to_hz: 4200, seconds: 0.18, attack_s: 0.05, decay: 3, volume: 0.22}
  # A laptop plays little below 250 Hz, so every thud also has a knock well above that.
  hit:
    - {wave: noise, hz: 5200, to_hz: 1200, seconds: 0.08, decay: 5, volume: 0.45}
    - {wave: triangle, hz: 560, to_hz: 240, seconds: 0.09, volume: 0.4}
  heavy_hit:
    - {wave: noise, hz: 5200, to_hz: 900, seconds: 0.22, decay: 4, volume: 0.55}
    - {wave: square, hz: 520, to_hz: 210, seconds: 0.2, soften: 12, volume: 0.6}
    - {wave: sine, hz: 150, to_hz: 60, seconds: 0.22, volume: 0.25}
  counter:
    - {wave: noise, hz: 7000, to_hz: 1200, seconds: 0.2, decay: 4, volume: 0.5}
    - {wave: square, hz: 600, to_hz: 260, seconds: 0.18, soften: 10, volume: 0.5}
    - {wave: triangle, hz: 1480, seconds: 0.3, decay: 5, volume: 0.25}
  last_blow:
    - {wave: noise, hz: 7000, to_hz: 500, seconds: 0.6, decay: 4, volume: 0.55}
    - {wave: saw, hz: 660, to_hz: 160, seconds: 0.55, soften: 10, decay: 3, volume: 0.55}
    - {wave: sine, hz: 1760, seconds: 0.6, decay: 3, volume: 0.1}
  grab:
    - {wave: noise, hz: 1500, to_hz: 3200, seconds: 0.09, volume: 0.4}
    - {wave: triangle, hz: 300, to_hz: 520, seconds: 0.36, attack_s: 0.1, decay: 0.6, volume: 0.2}
  escape:
    - {wave: triangle, hz: 740, to_hz: 1480, seconds: 0.16, volume: 0.35}
    - {wave: noise, hz: 8000, seconds: 0.07, volume: 0.3}
  hurl:
    - {wave: noise, hz: 700, to_hz: 5200, seconds: 0.3, attack_s: 0.1, decay: 2, volume: 0.36}
    - {wave: sine, hz: 900, to_hz: 380, seconds: 0.42, delay_s: 0.1, decay: 1, volume: 0.1}
  slam:
    - {wave: noise, hz: 3600, to_hz: 400, seconds: 0.34, volume: 0.55}
    - {wave: square, hz: 420, to_hz: 150, seconds: 0.24, soften: 14, volume: 0.55}
    - {wave: sine, hz: 110, to_hz: 36, seconds: 0.36, volume: 0.3}
  clank:
    - {wave: square, hz: 1245, seconds: 0.22, decay: 6, soften: 3, volume: 0.24}
    - {wave: sine, hz: 1870, seconds: 0.4, decay: 5, volume: 0.2}
    - {wave: sine, hz: 3130, seconds: 0.3, decay: 6, volume: 0.12}
    - {wave: noise, hz: 11000, seconds: 0.03, volume: 0.3}
  # A flurry climbs a scale.
  pummel_1:
    - {wave: noise, hz: 4200, to_hz: 1200, seconds: 0.08, decay: 5, volume: 0.42}
    - {wave: square, hz: 440, to_hz: 330, seconds: 0.11, soften: 8, volume: 0.42}
  pummel_2:
    - {wave: noise, hz: 4800, to_hz: 1200, seconds: 0.08, decay: 5, volume: 0.42}
    - {wave: square, hz: 523, to_hz: 392, seconds: 0.11, soften: 8, volume: 0.42}
  pummel_3:
    - {wave: noise, hz: 5400, to_hz: 1200, seconds: 0.08, decay: 5, volume: 0.42}
    - {wave: square, hz: 587, to_hz: 440, seconds: 0.11, soften: 8, volume: 0.42}
  pummel_4:
    - {wave: noise, hz: 6000, to_hz: 1200, seconds: 0.08, decay: 5, volume: 0.42}
    - {wave: square, hz: 698, to_hz: 524, seconds: 0.11, soften: 8, volume: 0.42}
  pummel_5:
    - {wave: noise, hz: 6600, to_hz: 1200, seconds: 0.08, decay: 5, volume: 0.42}
    - {wave: square, hz: 880, to_hz: 660, seconds: 0.11, soften: 8, volume: 0.42}
  finisher:
    - {wave: noise, hz: 7000, to_hz: 700, seconds: 0.4, volume: 0.55}
    - {wave: saw, hz: 587, to_hz: 1175, seconds: 0.36, soften: 8, decay: 3, volume: 0.45}
    - {wave: sine, hz: 150, to_hz: 50, seconds: 0.3, volume: 0.3}
  # Announcing an attack
  whirr:
    - {wave: triangle, hz: 330, to_hz: 660, seconds: 0.24, attack_s: 0.08, decay: 2, volume: 0.15}
    - {wave: triangle, hz: 392, to_hz: 784, seconds: 0.24, delay_s: 0.3, attack_s: 0.08, decay: 2, volume: 0.15}
  boing:
    - {wave: sine, hz: 280, to_hz: 720, seconds: 0.14, decay: 2, volume: 0.2}
    - {wave: sine, hz: 280, to_hz: 800, seconds: 0.14, delay_s: 0.3, decay: 2, volume: 0.16}
  hmm:
    - {wave: triangle, hz: 520, to_hz: 260, seconds: 0.4, attack_s: 0.03, decay: 1.5, volume: 0.2}
  stretch:
    - {wave: sine, hz: 600, to_hz: 1500, seconds: 0.42, attack_s: 0.03, decay: 1, volume: 0.12}
  creep:
    - {wave: square, hz: 294, seconds: 0.1, soften: 14, volume: 0.22}
    - {wave: square, hz: 311, seconds: 0.1, delay_s: 0.16, soften: 14, volume: 0.22}
    - {wave: square, hz: 294, seconds: 0.1, delay_s: 0.32, soften: 14, volume: 0.22}
  # The tells of signature moves
  coil:
    - {wave: triangle, hz: 260, to_hz: 780, seconds: 0.18, decay: 1.5, volume: 0.34}
    - {wave: triangle, hz: 330, to_hz: 990, seconds: 0.18, delay_s: 0.23, decay: 1.5, volume: 0.34}
    - {wave: triangle, hz: 390, to_hz: 1400, seconds: 0.24, delay_s: 0.46, decay: 1.5, volume: 0.34}
  rustle:
    - {wave: noise, hz: 6000, to_hz: 2000, seconds: 0.6, attack_s: 0.1, decay: 1.5, volume: 0.2}
    - {wave: triangle, hz: 620, seconds: 0.07, volume: 0.45}
    - {wave: triangle, hz: 465, seconds: 0.07, delay_s: 0.13, volume: 0.45}
    - {wave: triangle, hz: 310, seconds: 0.12, delay_s: 0.26, volume: 0.5}
  growl:
    - {wave: saw, hz: 98, to_hz: 165, seconds: 0.6, attack_s: 0.04, decay: 0.8, soften: 10, volume: 0.38}
    - {wave: saw, hz: 104, to_hz: 172, seconds: 0.6, attack_s: 0.04, decay: 0.8, soften: 10, volume: 0.3}
  chime:
    - {wave: sine, hz: 988, seconds: 0.4, volume: 0.22}
    - {wave: sine, hz: 1319, seconds: 0.4, delay_s: 0.11, volume: 0.2}
    - {wave: sine, hz: 1568, seconds: 0.4, delay_s: 0.22, volume: 0.18}
    - {wave: sine, hz: 1976, seconds: 0.5, delay_s: 0.33, volume: 0.16}
  clang:
    - {wave: square, hz: 277, seconds: 0.5, soften: 6, volume: 0.3}
    - {wave: sine, hz: 761, seconds: 0.6, volume: 0.26}
    - {wave: noise, hz: 2600, to_hz: 5200, seconds: 0.4, delay_s: 0.2, attack_s: 0.2, decay: 1, volume: 0.14}
  crackle:
    - {wave: noise, hz: 3000, to_hz: 700, seconds: 0.5, decay: 1, volume: 0.34}
    - {wave: saw, hz: 330, to_hz: 130, seconds: 0.45, decay: 1, soften: 12, volume: 0.3}
  flare:
    - {wave: saw, hz: 660, to_hz: 1320, seconds: 0.45, decay: 1, soften: 8, volume: 0.2}
    - {wave: sine, hz: 990, to_hz: 1980, seconds: 0.45, decay: 1, volume: 0.14}
  block:
    - {wave: triangle, hz: 920, to_hz: 760, seconds: 0.07, decay: 6, volume: 0.3}
    - {wave: noise, hz: 9000, seconds: 0.035, volume: 0.25}
    - {wave: sine, hz: 200, seconds: 0.06, volume: 0.3}
  jump:
    - {wave: noise, hz: 700, to_hz: 2400, seconds: 0.13, attack_s: 0.04, volume: 0.14}
  land:
    - {wave: sine, hz: 120, to_hz: 60, seconds: 0.08, volume: 0.3}
  floor:
    - {wave: sine, hz: 100, to_hz: 36, seconds: 0.3, volume: 0.3}
    - {wave: triangle, hz: 380, to_hz: 200, seconds: 0.16, volume: 0.35}
    - {wave: noise, hz: 1800, to_hz: 500, seconds: 0.25, volume: 0.4}
  charge:
    - {wave: triangle, hz: 260, to_hz: 780, seconds: 0.22, attack_s: 0.08, decay: 1, volume: 0.16}
  shot:
    - {wave: saw, hz: 620, to_hz: 150, seconds: 0.28, soften: 10, volume: 0.3}
    - {wave: noise, hz: 3200, to_hz: 900, seconds: 0.3, volume: 0.22}
  super:
    - {wave: saw, hz: 110, to_hz: 880, seconds: 0.6, attack_s: 0.1, decay: 0.5, soften: 8, volume: 0.32}
    - {wave: noise, hz: 2400, to_hz: 200, seconds: 0.8, delay_s: 0.6, volume: 0.45}
  no_energy:
    - {wave: square, hz: 150, to_hz: 120, seconds: 0.1, soften: 16, volume: 0.2}
  round:
    - {wave: sine, hz: 147, seconds: 1.4, volume: 0.45}
    - {wave: sine, hz: 351, seconds: 1.1, volume: 0.2}
    - {wave: sine, hz: 587, seconds: 0.7, volume: 0.1}
  fight:
    - {wave: saw, hz: 294, seconds: 0.4, soften: 8, volume: 0.3}
    - {wave: saw, hz: 440, seconds: 0.4, soften: 8, volume: 0.3}
    - {wave: sine, hz: 140, to_hz: 50, seconds: 0.3, volume: 0.35}
  knockout:
    - {wave: sine, hz: 130, to_hz: 40, seconds: 1.0, volume: 0.3}
    - {wave: triangle, hz: 392, seconds: 1.2, volume: 0.35}
    - {wave: triangle, hz: 587, seconds: 1.0, volume: 0.25}
    - {wave: noise, hz: 3000, to_hz: 120, seconds: 1.0, volume: 0.5}
  win:
    - {wave: triangle, hz: 440, seconds: 0.18, volume: 0.3}
    - {wave: triangle, hz: 587, seconds: 0.18, delay_s: 0.12, volume: 0.3}
    - {wave: triangle, hz: 740, seconds: 0.18, delay_s: 0.24, volume: 0.3}
    - {wave: triangle, hz: 880, seconds: 0.7, delay_s: 0.36, volume: 0.3}
  lose:
    - {wave: triangle, hz: 440, seconds: 0.25, volume: 0.28}
    - {wave: triangle, hz: 349, seconds: 0.25, delay_s: 0.2, volume: 0.28}
    - {wave: triangle, hz: 294, seconds: 0.8, delay_s: 0.4, volume: 0.28}
music:
  shrine:
    steps_per_minute: 264
    tracks:
      - voice: {wave: triangle, seconds: 0.4, decay: 3.5, volume: 0.2}
        notes: >
          D5 - . A4 C5 D5 F5 - | D5 - C5 A4 G4 - A4 - | F4 - . F4 G4 A4 D5 - | C5 - G4 - C5 D5 C5 . |
          D5 - . A4 C5 D5 F5 - | G5 - F5 D5 F5 - A5 - | G5 - F5 D5 F5 - D5 C5 | C5 - A4 C5 D5 - - . |
          A5 - - G5 A5 - F5 - | D5 - F5 G5 A5 - - . | F5 - - D5 F5 - G5 - | G5 - F5 - C5 - - . |
          A5 - - G5 A5 - C6 - | A5 - G5 F5 D5 - - . | F5 - D5 - F5 G5 F5 D5 | C5 - A4 C5 D5 - - .
      - voice: {wave: sine, attack_s: 0.15, decay: 1, volume: 0.055}
        notes: D4+F4+A4 - - - - - - - | D4+F4+A4 - - - - - - - | Bb3+D4+F4 - - - - - - - | C4+G4 - - - - - - -
      - voice: {wave: saw, decay: 3, soften: 48, volume: 0.24}
        notes: D2 . D2 D3 . D2 A2 . | D2 . D2 D3 . D2 C3 . | Bb1 . Bb1 Bb2 . Bb1 F2 . | C2 . C2 C3 . C2 G2 A2
      - voice: {wave: sine, hz: 130, to_hz: 48, seconds: 0.22, volume: 0.42}
        notes: x . . x x . . . | x . . x x . x x
      - voice: {wave: noise, hz: 4200, seconds: 0.07, decay: 6, volume: 0.12}
        notes: . . x . . . x .
  rooftop:
    steps_per_minute: 248
    tracks:
      - voice: {wave: square, seconds: 0.3, decay: 3, soften: 14, volume: 0.15}
        notes: >
          E5 - - A4 . C5 E5 - | F5 - E5 C5 - A4 - . | G4 - C5 - E5 - G5 - | D5 - - B4 - G4 - . |
          E5 - - A4 . C5 E5 - | A5 - G5 F5 - C5 - . | E5 - G5 - E5 D5 C5 - | B4 - D5 - B4 - - . |
          A5 - - - G5 - E5 - | F5 - - - A5 - C6 - | G5 - - E5 - C5 E5 - | D5 - - - . B4 C5 D5 |
          E5 - A5 - - G5 E5 - | F5 - A5 - - G5 F5 - | E5 - C5 - G4 - C5 - | B4 - - D5 - B4 G4 .
      - voice: {wave: triangle, seconds: 0.2, volume: 0.09}
        notes: A3 C4 E4 A4 E4 C4 E4 A4 | F3 A3 C4 F4 C4 A3 C4 F4 | G3 C4 E4 G4 E4 C4 E4 G4 | G3 B3 D4 G4 D4 B3 D4 G4
      - voice: {wave: saw, decay: 2.5, soften: 48, volume: 0.22}
        notes: A1 A2 A1 A2 A1 A2 A1 A2 | F1 F2 F1 F2 F1 F2 F1 F2 | C2 C3 C2 C3 C2 C3 C2 C3 | G1 G2 G1 G2 G1 G2 G1 B1
      - voice: {wave: sine, hz: 140, to_hz: 45, seconds: 0.16, volume: 0.4}
        notes: x . x . x . x .
      - voice: {wave: noise, hz: 5200, seconds: 0.13, decay: 5, volume: 0.13}
        notes: . . x . . . x .
      - voice: {wave: noise, hz: 14000, seconds: 0.03, volume: 0.05}
        notes: . x
  # Each rival's, by the name of its backdrop
  pip:
    steps_per_minute: 300
    tracks:
      - voice: {wave: square, seconds: 0.16, decay: 3, soften: 12, volume: 0.14}
        notes: >
          E5 G5 C6 . G5 . E5 . | F5 A5 C6 . A5 - . . | D5 G5 B5 . G5 . F5 . | E5 D#5 E5 G5 C5 - . . |
          E5 G5 C6 . G5 . E5 G5 | A5 G#5 A5 C6 F5 - . A5 | G5 F#5 G5 B5 D6 . B5 . | C6 . G5 . C5 - . .
      - voice: {wave: saw, decay: 2.5, soften: 48, volume: 0.22}
        notes: C2 . G2 . C2 . G2 . | F2 . C3 . F2 . C3 . | G2 . D3 . G2 . B2 . | C3 . G2 . C2 . . .
      - voice: {wave: sine, hz: 130, to_hz: 48, seconds: 0.2, volume: 0.4}
        notes: x . . . x . . .
      - voice: {wave: noise, hz: 5200, seconds: 0.1, decay: 6, volume: 0.12}
        notes: . . x . . . x x
  moss:
    steps_per_minute: 208
    tracks:
      - voice: {wave: sine, attack_s: 0.04, seconds: 0.4, decay: 2, volume: 0.2}
        notes: >
          E5 - - G5 A5 - G5 E5 | D5 - B4 - D5 - - . | A4 - B4 D5 E5 - D5 B4 | A4 - G4 A4 B4 - - . |
          B5 - - A5 G5 - A5 B5 | A5 - G5 - D5 - - . | E5 - G5 E5 D5 - B4 D5 | E5 - - - - - . .
      - voice: {wave: saw, decay: 2.5, soften: 48, volume: 0.22}
        notes: E2 . . E2 . . B2 . | G2 . . G2 . . D3 . | A2 . . A2 . . E2 . | E2 . . B1 . . D2 .
      - voice: {wave: sine, hz: 130, to_hz: 48, seconds: 0.2, volume: 0.4}
        notes: x . . . . . x .
      - voice: {wave: triangle, hz: 840, seconds: 0.05, volume: 0.14}
        notes: . . x . x x . .
  boulder:
    steps_per_minute: 200
    tracks:
      - voice: {wave: saw, seconds: 0.3, decay: 2, soften: 22, volume: 0.22}
        notes: >
          G3 - . G3 Bb3 - C4 . | D4 - C4 Bb3 G3 - . . | C4 - . C4 Eb4 - F4 . | D4 - F4 D4 C4 Bb3 A3 . |
          G4 - . G4 F4 - D4 . | F4 - D4 C4 Bb3 - G3 . | C4 - Eb4 - G4 - F4 Eb4 | D4 - F#4 - D4 - . .
      - voice: {wave: saw, decay: 2.5, soften: 48, volume: 0.22}
        notes: G1 - . G1 G2 . G1 . | G1 - . G1 G2 . Bb1 . | C2 - . C2 C3 . C2 . | D2 - . D2 D3 . D2 .
      - voice: {wave: sine, hz: 130, to_hz: 48, seconds: 0.2, volume: 0.4}
        notes: x x . . x x . .
      - voice: {wave: noise, hz: 5200, seconds: 0.1, decay: 6, volume: 0.12}
        notes: . . x . . . x .
  wisp:
    steps_per_minute: 228
    tracks:
      - voice: {wave: sine, seconds: 0.7, decay: 4, volume: 0.17}
        notes: >
          B5 . F#5 . D5 F#5 C#6 . | B5 . G5 . D5 . F#5 . | G5 . E5 . B4 E5 A5 G5 | F#5 . C#5 . A#4 . . . |
          D6 . B5 . F#5 B5 C#6 D6 | B5 . G5 . F#5 G5 D5 . | E5 G5 B5 . C#6 . B5 . | A#5 . F#5 . C#5 . . .
      - voice: {wave: saw, decay: 2.5, soften: 48, volume: 0.22}
        notes: B1 - - . B2 . F#2 . | G1 - - . G2 . D2 . | E2 - - . E2 . B1 . | F#2 - - . F#2 . C#2 .
      - voice: {wave: sine, hz: 130, to_hz: 48, seconds: 0.2, volume: 0.4}
        notes: x . . . . x . .
      - voice: {wave: noise, hz: 14000, seconds: 0.03, volume: 0.05}
        notes: . . x x
  bastion:
    steps_per_minute: 232
    tracks:
      - voice: {wave: saw, seconds: 0.25, attack_s: 0.02, decay: 1.5, soften: 16, volume: 0.17}
        notes: >
          C4 - . C4 G4 - - . | Ab4 - G4 F4 Eb4 - - . | F4 - . F4 Bb4 - Ab4 - | G4 - - D4 G4 - - . |
          C5 - . C5 Eb5 - D5 C5 | C5 - Ab4 - Eb4 - Ab4 - | Bb4 - . F4 Bb4 C5 D5 - | B4 - G4 - D4 - . .
      - voice: {wave: saw, decay: 2.5, soften: 48, volume: 0.22}
        notes: C2 . C2 . G2 . C2 . | Ab1 . Ab1 . Eb2 . Ab1 . | Bb1 . Bb1 . F2 . Bb1 . | G1 . G1 . D2 . G2 .
      - voice: {wave: sine, hz: 130, to_hz: 48, seconds: 0.2, volume: 0.4}
        notes: x . . . x . . .
      - voice: {wave: noise, hz: 5200, seconds: 0.1, decay: 6, volume: 0.12}
        notes: x . x x x . x . | x . x x x x x x
  cinder:
    steps_per_minute: 320
    tracks:
      - voice: {wave: saw, seconds: 0.2, decay: 2, soften: 12, volume: 0.16}
        notes: >
          D5 - . A4 D5 Eb5 F#5 - | G5 - F#5 Eb5 D5 - A4 - | Bb4 - . Bb4 D5 Eb5 G5 - | Eb5 - C5 - Eb5 D5 C5 . |
          A5 - - G5 A5 Bb5 A5 - | F#5 - G5 A5 D6 - - . | Bb5 - A5 G5 Bb5 - G5 - | Eb5 - G5 Eb5 D5 C5 Eb5 -
      - voice: {wave: saw, decay: 2.5, soften: 48, volume: 0.22}
        notes: D2 D2 D3 D2 D2 D3 D2 Eb2 | D2 D2 D3 D2 D2 D3 D2 C2 | G1 G1 G2 G1 G1 G2 G1 Bb1 | C2 C2 C3 C2 C2 C3 C2 Eb2
      - voice: {wave: sine, hz: 130, to_hz: 48, seconds: 0.2, volume: 0.4}
        notes: x . . x x . . x
      - voice: {wave: noise, hz: 5200, seconds: 0.1, decay: 6, volume: 0.12}
        notes: . . x . . . x .
      - voice: {wave: noise, hz: 14000, seconds: 0.03, volume: 0.05}
        notes: . x
