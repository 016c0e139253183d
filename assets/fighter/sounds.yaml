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
  wind_up:
    - {wave: triangle, hz: 660, to_hz: 880, seconds: 0.1, decay: 2, volume: 0.12}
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
