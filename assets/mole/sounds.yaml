# The keys are described in game/shell/synth.py. Hits climb a scale with the multiplier.
effects:
  garden_appear:
    - {wave: sine, hz: 260, to_hz: 720, seconds: 0.11, decay: 2, volume: 0.35}
  garden_swing:
    - {wave: noise, hz: 900, to_hz: 250, seconds: 0.09, volume: 0.22}
    - {wave: sine, hz: 130, to_hz: 70, seconds: 0.08, volume: 0.25}
  garden_miss:
    - {wave: sine, hz: 420, to_hz: 290, seconds: 0.2, attack_s: 0.02, volume: 0.16}
  garden_hit1:
    - {wave: sine, hz: 320, to_hz: 90, seconds: 0.12, volume: 0.55}
    - {wave: triangle, hz: 523, seconds: 0.28, delay_s: 0.02, volume: 0.3}
  garden_hit2:
    - {wave: sine, hz: 320, to_hz: 90, seconds: 0.12, volume: 0.55}
    - {wave: triangle, hz: 587, seconds: 0.28, delay_s: 0.02, volume: 0.3}
  garden_hit3:
    - {wave: sine, hz: 320, to_hz: 90, seconds: 0.12, volume: 0.55}
    - {wave: triangle, hz: 659, seconds: 0.28, delay_s: 0.02, volume: 0.3}
  garden_hit4:
    - {wave: sine, hz: 320, to_hz: 90, seconds: 0.12, volume: 0.55}
    - {wave: triangle, hz: 784, seconds: 0.28, delay_s: 0.02, volume: 0.3}
  garden_hit5:
    - {wave: sine, hz: 320, to_hz: 90, seconds: 0.12, volume: 0.55}
    - {wave: triangle, hz: 880, seconds: 0.28, delay_s: 0.02, volume: 0.3}
  pond_appear:
    - {wave: sine, hz: 480, to_hz: 820, seconds: 0.14, attack_s: 0.01, volume: 0.25}
  pond_swing:
    - {wave: sine, hz: 240, to_hz: 330, seconds: 0.08, volume: 0.12}
  pond_miss:
    - {wave: sine, hz: 262, seconds: 0.4, attack_s: 0.06, volume: 0.1}
  pond_hit1:
    - {wave: sine, hz: 523, seconds: 0.9, decay: 5, volume: 0.3}
    - {wave: sine, hz: 1046, seconds: 0.5, decay: 6, volume: 0.08}
  pond_hit2:
    - {wave: sine, hz: 587, seconds: 0.9, decay: 5, volume: 0.3}
    - {wave: sine, hz: 1174, seconds: 0.5, decay: 6, volume: 0.08}
  pond_hit3:
    - {wave: sine, hz: 659, seconds: 0.9, decay: 5, volume: 0.3}
    - {wave: sine, hz: 1318, seconds: 0.5, decay: 6, volume: 0.08}
  pond_hit4:
    - {wave: sine, hz: 784, seconds: 0.9, decay: 5, volume: 0.3}
    - {wave: sine, hz: 1568, seconds: 0.5, decay: 6, volume: 0.08}
  pond_hit5:
    - {wave: sine, hz: 880, seconds: 0.9, decay: 5, volume: 0.3}
    - {wave: sine, hz: 1760, seconds: 0.5, decay: 6, volume: 0.08}
  call:
    - {wave: triangle, hz: 660, seconds: 0.16, volume: 0.5}
    - {wave: triangle, hz: 880, seconds: 0.26, delay_s: 0.14, volume: 0.5}
  stretched:
    - {wave: sine, hz: 523, seconds: 0.3, volume: 0.22}
    - {wave: sine, hz: 659, seconds: 0.45, delay_s: 0.1, volume: 0.22}
  decoy:
    - {wave: triangle, hz: 220, to_hz: 150, seconds: 0.3, volume: 0.35}
  scan:
    - {wave: sine, hz: 700, seconds: 0.04, volume: 0.12}
  golden:
    - {wave: sine, hz: 1047, seconds: 0.2, delay_s: 0.08, volume: 0.16}
    - {wave: sine, hz: 1319, seconds: 0.2, delay_s: 0.15, volume: 0.16}
    - {wave: sine, hz: 1568, seconds: 0.4, delay_s: 0.22, volume: 0.16}
  rush_dent:
    - {wave: square, hz: 1240, seconds: 0.16, decay: 7, volume: 0.2}
    - {wave: sine, hz: 1870, seconds: 0.25, decay: 6, volume: 0.22}
  rush_blast:
    - {wave: noise, hz: 3200, to_hz: 220, seconds: 0.7, decay: 5, volume: 0.7}
    - {wave: triangle, hz: 240, to_hz: 50, seconds: 0.4, volume: 0.5}
  rush_escape:
    - {wave: square, hz: 494, seconds: 0.14, decay: 2, soften: 6, volume: 0.26}
    - {wave: square, hz: 370, to_hz: 247, seconds: 0.4, delay_s: 0.14, soften: 6, volume: 0.26}
  rush_wave:
    - {wave: saw, hz: 440, seconds: 0.12, soften: 6, volume: 0.22}
    - {wave: saw, hz: 587, seconds: 0.12, delay_s: 0.11, soften: 6, volume: 0.22}
    - {wave: saw, hz: 880, seconds: 0.5, delay_s: 0.22, soften: 6, volume: 0.22}
music:
  rush:
    steps_per_minute: 320
    tracks:
      - voice: {wave: square, seconds: 0.2, decay: 4, soften: 8, volume: 0.11}
        notes: >
          D5 . F#5 A5 . F#5 D5 . | B4 . D5 F#5 . E5 D5 . | G4 B4 D5 G5 . F#5 E5 . | A4 C#5 E5 A5 . . . . |
          D5 . F#5 A5 . B5 A5 . | F#5 . D5 B4 . D5 F#5 . | G5 . F#5 E5 . D5 B4 . | A4 . C#5 . E5 . C#5 . |
          F#5 F#5 . F#5 . E5 D5 . | B5 . A5 . F#5 . D5 . | G5 G5 . G5 . F#5 E5 . | A5 . E5 . C#5 . A4 . |
          A5 . D6 . A5 F#5 D5 . | B4 D5 F#5 B5 . A5 F#5 . | G5 . D5 . B4 D5 G5 . | A5 G5 E5 C#5 A4 . . .
      - voice: {wave: triangle, seconds: 0.17, decay: 3, soften: 16, volume: 0.26}
        notes: D2 D3 D2 D3 D2 D3 A2 D3 | B1 B2 B1 B2 B1 B2 F#2 B2 | G2 G3 G2 G3 G2 G3 D3 G3 | A2 A3 A2 A3 A2 A3 E3 C#3
      - voice: {wave: noise, hz: 6000, seconds: 0.07, volume: 0.07}
        notes: . . x . . . x x
  king:
    steps_per_minute: 376
    tracks:
      - voice: {wave: saw, seconds: 0.2, decay: 3, soften: 10, volume: 0.13}
        notes: >
          D5 . D5 F5 . D5 A5 - | G#5 . A5 F5 . E5 D5 . | Bb4 . D5 F5 . Bb5 A5 G5 | A5 - - E5 C#5 . A4 . |
          D6 . A5 F5 . A5 D6 - | C6 . A5 F5 . G5 A5 . | Bb5 A5 G5 F5 G5 F5 E5 D5 | C#5 . E5 . A5 - - .
      - voice: {wave: triangle, seconds: 0.15, decay: 2, soften: 12, volume: 0.28}
        notes: D2 D3 D3 D2 D3 D3 D2 C3 | D2 D3 D3 D2 D3 D3 F2 A2 | Bb1 Bb2 Bb2 Bb1 Bb2 Bb2 G2 Bb2 | A1 A2 A2 A1 A2 A2 C#3 E3
      - voice: {wave: noise, hz: 4500, seconds: 0.08, volume: 0.1}
        notes: x . . x . . x .
  garden:
    steps_per_minute: 232
    tracks:
      - voice: {wave: triangle, seconds: 0.3, decay: 5, volume: 0.17}
        notes: >
          E5 . G5 E5 C5 . G4 . | A4 C5 F5 . E5 . D5 . | E5 . G5 E5 C5 . E5 . | D5 . B4 D5 G4 . . . |
          A4 . C5 E5 A5 . G5 . | F5 . E5 D5 C5 . A4 . | G4 C5 E5 . D5 . B4 . | C5 . E5 . C5 . . . |
          G5 . . E5 G5 . C6 . | A5 . F5 . C5 . . . | G5 . . E5 C5 D5 E5 . | D5 . G5 . D5 . . . |
          E5 C5 A4 . C5 . E5 . | F5 A5 F5 . D5 . C5 . | E5 . G5 . F5 . D5 . | C5 . G4 . C5 . . .
      - voice: {wave: triangle, seconds: 0.14, decay: 5, volume: 0.06}
        notes: >
          . . E4+G4 . . . E4+G4 . | . . F4+A4 . . . F4+A4 . | . . E4+G4 . . . E4+G4 . |
          . . D4+G4 . . . D4+G4 . | . . E4+A4 . . . E4+A4 . | . . F4+A4 . . . F4+A4 . |
          . . E4+G4 . . . D4+G4 . | . . E4+G4 . . . E4+G4 .
      - voice: {wave: triangle, seconds: 0.32, decay: 3, volume: 0.24, soften: 16}
        notes: >
          C3 . . . G2 . . . | F2 . . . C3 . . . | C3 . . . G2 . . . | G2 . . . D3 . B2 . |
          A2 . . . E3 . . . | F2 . . . C3 . . . | C3 . . . G2 . . . | C3 . . . G2 . B2 .
      - voice: {wave: noise, hz: 8000, seconds: 0.04, volume: 0.035}
        notes: . . x . . . x x
  pond:
    steps_per_minute: 108
    tracks:
      - voice: {wave: sine, seconds: 2, decay: 5, attack_s: 0.01, volume: 0.14}
        notes: >
          G4 . C5 . E5 . . . | . . E5 D5 C5 . A4 . | A4 . C5 . G5 . . . | . . E5 . D5 . . . |
          E5 . G5 . D5 . C5 . | . . A4 . E5 . . . | C5 . A4 . G4 . A4 . | D5 . . . G4 . . .
      - voice: {wave: sine, attack_s: 1.2, decay: 1.5, volume: 0.07}
        notes: >
          C3+G3+E4 - - - - - - - | A2+G3+C4 - - - - - - - |
          F3+A3+E4 - - - - - - - | G2+G3+D4 - - - - - - -
