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
  golden:
    - {wave: sine, hz: 1047, seconds: 0.2, delay_s: 0.08, volume: 0.16}
    - {wave: sine, hz: 1319, seconds: 0.2, delay_s: 0.15, volume: 0.16}
    - {wave: sine, hz: 1568, seconds: 0.4, delay_s: 0.22, volume: 0.16}
music:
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
