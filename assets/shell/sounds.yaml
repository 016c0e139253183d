# Menu sounds and music. The keys are described in game/shell/synth.py.
effects:
  move:
    - {wave: triangle, hz: 660, seconds: 0.05, volume: 0.18}
  confirm:
    - {wave: triangle, hz: 587, seconds: 0.08, volume: 0.28}
    - {wave: triangle, hz: 880, seconds: 0.14, delay_s: 0.06, volume: 0.28}
  back:
    - {wave: triangle, hz: 520, to_hz: 330, seconds: 0.12, volume: 0.25}
  result:
    - {wave: triangle, hz: 392, seconds: 0.2, volume: 0.3}
    - {wave: triangle, hz: 523, seconds: 0.2, delay_s: 0.11, volume: 0.3}
    - {wave: triangle, hz: 659, seconds: 0.6, delay_s: 0.22, volume: 0.3}
  win:
    - {wave: triangle, hz: 523, seconds: 0.16, delay_s: 0, volume: 0.26}
    - {wave: triangle, hz: 659, seconds: 0.16, delay_s: 0.1, volume: 0.26}
    - {wave: triangle, hz: 784, seconds: 0.16, delay_s: 0.2, volume: 0.26}
    - {wave: triangle, hz: 1047, seconds: 0.3, delay_s: 0.3, volume: 0.26}
    - {wave: triangle, hz: 784, seconds: 0.14, delay_s: 0.52, volume: 0.26}
    - {wave: triangle, hz: 1047, seconds: 1.0, delay_s: 0.64, volume: 0.26}
    - {wave: square, hz: 523, seconds: 1.0, delay_s: 0.64, volume: 0.07}
    - {wave: square, hz: 659, seconds: 1.0, delay_s: 0.64, volume: 0.07}
    - {wave: triangle, hz: 262, seconds: 0.3, delay_s: 0.3, volume: 0.2}
    - {wave: triangle, hz: 262, seconds: 1.0, delay_s: 0.64, volume: 0.2}
  loss:
    - {wave: triangle, hz: 440, seconds: 0.34, delay_s: 0, volume: 0.28}
    - {wave: triangle, hz: 392, seconds: 0.34, delay_s: 0.26, volume: 0.28}
    - {wave: triangle, hz: 349, seconds: 0.34, delay_s: 0.52, volume: 0.28}
    - {wave: triangle, hz: 330, seconds: 1.1, delay_s: 0.78, volume: 0.28}
    - {wave: sine, hz: 220, seconds: 1.1, delay_s: 0.78, volume: 0.16}
    - {wave: sine, hz: 262, seconds: 1.1, delay_s: 0.78, volume: 0.16}
  promotion:
    - {wave: triangle, hz: 196, to_hz: 784, seconds: 0.55, attack_s: 0.45, decay: 0, volume: 0.2}
    - {wave: noise, hz: 9000, seconds: 1.2, delay_s: 0.55, decay: 6, volume: 0.14}
    - {wave: saw, hz: 294, seconds: 0.5, delay_s: 0.55, volume: 0.11}
    - {wave: saw, hz: 440, seconds: 0.5, delay_s: 0.55, volume: 0.11}
    - {wave: saw, hz: 587, seconds: 0.5, delay_s: 0.55, volume: 0.11}
    - {wave: saw, hz: 330, seconds: 0.2, delay_s: 1.0, volume: 0.11}
    - {wave: saw, hz: 659, seconds: 0.2, delay_s: 1.0, volume: 0.11}
    - {wave: saw, hz: 370, seconds: 1.6, delay_s: 1.2, volume: 0.11}
    - {wave: saw, hz: 587, seconds: 1.6, delay_s: 1.2, volume: 0.11}
    - {wave: saw, hz: 740, seconds: 1.6, delay_s: 1.2, volume: 0.11}
    - {wave: triangle, hz: 147, seconds: 0.6, delay_s: 0.55, volume: 0.2}
    - {wave: triangle, hz: 147, seconds: 1.6, delay_s: 1.2, volume: 0.2}
    - {wave: triangle, hz: 1175, seconds: 0.5, delay_s: 1.3, volume: 0.2}
    - {wave: triangle, hz: 1480, seconds: 0.5, delay_s: 1.42, volume: 0.2}
    - {wave: triangle, hz: 1760, seconds: 1.2, delay_s: 1.54, volume: 0.2}
music:
  menu:
    steps_per_minute: 196
    tracks:
      - voice: {wave: triangle, seconds: 0.7, decay: 5, volume: 0.16}
        notes: >
          E5 . . C5 . G4 . . | A4 . C5 . E5 . D5 . | C5 . . A4 . F4 . . | G4 . B4 . D5 . . . |
          E5 . . G5 . E5 . . | C5 . E5 . A5 . G5 . | F5 . E5 . C5 . A4 . | B4 . D5 . G4 . . .
      - voice: {wave: sine, attack_s: 0.3, decay: 1.2, volume: 0.07}
        notes: >
          C4+E4+G4 - - - - - - - | A3+C4+E4 - - - - - - - |
          A3+C4+F4 - - - - - - - | B3+D4+G4 - - - - - - -
      - voice: {wave: triangle, decay: 2, volume: 0.22, soften: 16}
        notes: C2 - - C3 . . G2 - | A2 - - A2 . . E2 - | F2 - - F2 . . C3 - | G2 - - G2 . . D3 -
      - voice: {wave: noise, hz: 9000, seconds: 0.04, volume: 0.04}
        notes: . . x . . . x x
