# The arena's sounds and music. The keys are described in game/shell/synth.py.
effects:
  shot:
    - {wave: noise, hz: 7000, to_hz: 1200, seconds: 0.1, decay: 6, volume: 0.32}
    - {wave: sine, hz: 340, to_hz: 90, seconds: 0.1, volume: 0.28}
  robot_shot:
    - {wave: noise, hz: 3500, to_hz: 700, seconds: 0.1, decay: 6, volume: 0.34}
    - {wave: saw, hz: 620, to_hz: 140, seconds: 0.09, soften: 6, volume: 0.3}
  launch:
    - {wave: sine, hz: 420, to_hz: 120, seconds: 0.2, volume: 0.42}
    - {wave: noise, hz: 1200, to_hz: 6000, seconds: 0.55, attack_s: 0.03, decay: 3.5, volume: 0.4}
  blast:
    - {wave: noise, hz: 4200, to_hz: 500, seconds: 0.9, decay: 4.5, volume: 0.6}
    - {wave: saw, hz: 520, to_hz: 130, seconds: 0.35, soften: 6, volume: 0.4}
    - {wave: sine, hz: 95, to_hz: 35, seconds: 0.6, volume: 0.3}
  wrecked:
    - {wave: noise, hz: 6000, to_hz: 900, seconds: 0.5, volume: 0.35}
    - {wave: square, hz: 880, to_hz: 110, seconds: 0.8, decay: 2, soften: 8, volume: 0.3}
    - {wave: noise, hz: 1800, to_hz: 600, seconds: 0.25, delay_s: 0.4, volume: 0.45}
    - {wave: triangle, hz: 330, to_hz: 260, seconds: 0.3, delay_s: 0.4, volume: 0.3}
    - {wave: triangle, hz: 520, to_hz: 440, seconds: 0.14, delay_s: 0.72, volume: 0.25}
    - {wave: triangle, hz: 740, to_hz: 660, seconds: 0.2, delay_s: 1.08, volume: 0.22}
  down:
    - {wave: saw, hz: 440, to_hz: 110, seconds: 0.9, decay: 2.5, soften: 12, volume: 0.4}
    - {wave: noise, hz: 1400, to_hz: 400, seconds: 0.25, delay_s: 0.35, volume: 0.45}
  hit:
    - {wave: triangle, hz: 1560, seconds: 0.05, volume: 0.24}
  big_hit:
    - {wave: triangle, hz: 1170, seconds: 0.1, volume: 0.35}
    - {wave: triangle, hz: 1760, seconds: 0.22, delay_s: 0.06, volume: 0.35}
  hurt:
    - {wave: square, hz: 380, to_hz: 170, seconds: 0.11, soften: 12, volume: 0.36}
  empty:
    - {wave: noise, hz: 5000, seconds: 0.025, volume: 0.3}
    - {wave: square, hz: 320, seconds: 0.03, delay_s: 0.04, volume: 0.15}
  loaded:
    - {wave: noise, hz: 2400, seconds: 0.04, volume: 0.2}
    - {wave: triangle, hz: 440, to_hz: 660, seconds: 0.07, delay_s: 0.04, volume: 0.2}
  health:
    - {wave: sine, hz: 523, seconds: 0.18, volume: 0.35}
    - {wave: sine, hz: 659, seconds: 0.18, delay_s: 0.07, volume: 0.35}
    - {wave: sine, hz: 1047, seconds: 0.4, delay_s: 0.14, volume: 0.35}
  ammo:
    - {wave: noise, hz: 4000, seconds: 0.05, volume: 0.35}
    - {wave: square, hz: 294, seconds: 0.07, delay_s: 0.05, soften: 8, volume: 0.3}
    - {wave: square, hz: 440, seconds: 0.14, delay_s: 0.12, soften: 8, volume: 0.3}
  wind_up:
    - {wave: saw, hz: 260, to_hz: 780, seconds: 0.5, attack_s: 0.2, decay: 1, soften: 10, volume: 0.26}
  reel:
    - {wave: square, hz: 700, to_hz: 180, seconds: 0.28, soften: 8, volume: 0.26}
  power_soon:
    - {wave: sine, hz: 587, seconds: 0.3, volume: 0.35}
    - {wave: sine, hz: 587, seconds: 0.3, delay_s: 0.3, volume: 0.35}
    - {wave: sine, hz: 784, seconds: 0.6, delay_s: 0.6, volume: 0.35}
  power_here:
    - {wave: sine, hz: 392, to_hz: 1568, seconds: 0.35, decay: 1.5, volume: 0.35}
    - {wave: triangle, hz: 1568, seconds: 0.6, delay_s: 0.3, volume: 0.25}
  power:
    - {wave: saw, hz: 196, to_hz: 784, seconds: 0.45, decay: 1.5, soften: 10, volume: 0.35}
    - {wave: triangle, hz: 1175, seconds: 0.5, delay_s: 0.3, volume: 0.3}
  power_over:
    - {wave: saw, hz: 784, to_hz: 196, seconds: 0.45, decay: 2, soften: 10, volume: 0.26}
  step:
    - {wave: noise, hz: 700, to_hz: 200, seconds: 0.07, volume: 0.3}
  clank:
    - {wave: noise, hz: 900, to_hz: 250, seconds: 0.08, volume: 0.3}
    - {wave: triangle, hz: 230, to_hz: 170, seconds: 0.09, volume: 0.25}
  ready:
    - {wave: triangle, hz: 440, seconds: 0.16, delay_s: 1.4, volume: 0.25}
    - {wave: triangle, hz: 440, seconds: 0.16, delay_s: 2.1, volume: 0.25}
  go:
    - {wave: triangle, hz: 880, seconds: 0.4, volume: 0.32}
  won:
    - {wave: triangle, hz: 440, seconds: 0.2, delay_s: 0.2, volume: 0.35}
    - {wave: triangle, hz: 554, seconds: 0.2, delay_s: 0.32, volume: 0.35}
    - {wave: triangle, hz: 659, seconds: 0.2, delay_s: 0.44, volume: 0.35}
    - {wave: triangle, hz: 880, seconds: 0.7, delay_s: 0.56, volume: 0.35}
  lost:
    - {wave: triangle, hz: 330, seconds: 0.3, delay_s: 0.2, volume: 0.35}
    - {wave: triangle, hz: 262, seconds: 0.3, delay_s: 0.42, volume: 0.35}
    - {wave: triangle, hz: 220, seconds: 0.8, delay_s: 0.64, volume: 0.35}
music:
  duel:
    steps_per_minute: 496
    tracks:
      - voice: {wave: saw, seconds: 0.11, decay: 3, soften: 28, volume: 0.22}
        notes: >
          A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 A2 A1 | F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 |
          C2 . C3 C2 . C2 C3 . C2 . C3 C2 . C2 C3 C2 | G1 . G2 G1 . G1 G2 . G1 . G2 G1 . G1 G2 G1 |
          A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 A2 A1 | F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 |
          C2 . C3 C2 . C2 C3 . C2 . C3 C2 . C2 C3 C2 | G1 . G2 G1 . G1 G2 . G1 . G2 G1 . G1 G2 G1 |
          D2 . D3 D2 . D2 D3 . D2 . D3 D2 . D2 D3 D2 | A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 A2 A1 |
          F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 | E1 . E2 E1 . E1 E2 . E1 . E2 E1 . E1 E2 E1 |
          D2 . D3 D2 . D2 D3 . D2 . D3 D2 . D2 D3 D2 | A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 A2 A1 |
          F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 | E1 . E2 E1 . E1 E2 . E1 . E2 E1 . E1 E2 E1 |
          A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 A2 A1 | A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 A2 A1 |
          F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 | F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 |
          D2 . D3 D2 . D2 D3 . D2 . D3 D2 . D2 D3 D2 | D2 . D3 D2 . D2 D3 . D2 . D3 D2 . D2 D3 D2 |
          E1 . E2 E1 . E1 E2 . E1 . E2 E1 . E1 E2 E1 | E1 . E2 E1 . E1 E2 . E1 . E2 E1 . E1 E2 E1 |
          A1 . A2 A1 . A1 A2 . A1 . A2 A1 . A1 A2 A1 | F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 |
          C2 . C3 C2 . C2 C3 . C2 . C3 C2 . C2 C3 C2 | G1 . G2 G1 . G1 G2 . G1 . G2 G1 . G1 G2 G1 |
          F1 . F2 F1 . F1 F2 . F1 . F2 F1 . F1 F2 F1 | G1 . G2 G1 . G1 G2 . G1 . G2 G1 . G1 G2 G1 |
          E1 . E2 E1 . E1 E2 . E1 . E2 E1 . E1 E2 E1 | E1 . E2 E1 . E1 E2 . E1 . E2 E1 . E1 E2 E1
      - voice: {wave: triangle, seconds: 0.3, decay: 3, volume: 0.14}
        notes: >
          E5 - - . . . A4 . C5 - . E5 - . D5 . | C5 - - . . . A4 . F4 - - - . . . . |
          G4 - - . . . C5 . E5 - . G5 - . E5 . | D5 - - - . . B4 . G4 - - - . . . . |
          E5 - - . . . A5 . G5 - . E5 - . G5 . | A5 - - . . . F5 . C5 - - - . . A4 . |
          C5 - . E5 - . G5 . E5 - . D5 - . C5 . | B4 - - . D5 - - . E5 - - - - - . . |
          F5 - . E5 - . D5 . A4 - - - . . D5 . | E5 - . D5 - . C5 . A4 - - - . . . . |
          A4 . C5 . F5 - - . E5 . F5 . A5 - - . | G#5 - - - - - E5 . B4 - - - . . . . |
          D5 . F5 . A5 - - . G5 . F5 . E5 . D5 . | C5 . E5 . A5 - - . E5 - - - . . C5 . |
          A4 - . C5 - . F5 . A5 - . G5 - . F5 . | E5 - - - - - - - . . . . . . . . |
          A4 . . A4 . . E5 . . . . . . . . . | A4 . . A4 . . C5 . . . B4 . . . . . |
          F4 . . F4 . . C5 . . . . . . . . . | F4 . . F4 . . A4 . . . C5 . . . . . |
          D5 . A4 . D5 . F5 . D5 . A4 . D5 . F5 . | A5 . F5 . D5 . F5 . A5 . F5 . D5 . A4 . |
          B4 . E5 . G#5 . E5 . B4 . E5 . G#5 . E5 . | B5 - - - G#5 - - - E5 - - - D5 - - - |
          E5 - - . A5 - - . C6 - . B5 - . A5 . | A5 - - . F5 - - . C5 - . F5 - . A5 . |
          G5 - - . E5 - - . C6 - . B5 - . G5 . | B5 - - - G5 - - . D5 - - - . . . . |
          C5 - . F5 - . A5 . C6 - - . A5 - - . | D5 - . G5 - . B5 . D6 - - . B5 - - . |
          G#5 - - - E5 - - - B4 - - - D5 - - - | E5 - - - - - - - . . . . . . . .
      - voice: {wave: sine, attack_s: 0.25, decay: 1, volume: 0.05}
        notes: >
          A3+C4+E4 - - - - - - - - - - - - - - - | A3+C4+F4 - - - - - - - - - - - - - - - |
          G3+C4+E4 - - - - - - - - - - - - - - - | G3+B3+D4 - - - - - - - - - - - - - - - |
          A3+C4+E4 - - - - - - - - - - - - - - - | A3+C4+F4 - - - - - - - - - - - - - - - |
          G3+C4+E4 - - - - - - - - - - - - - - - | G3+B3+D4 - - - - - - - - - - - - - - - |
          A3+D4+F4 - - - - - - - - - - - - - - - | A3+C4+E4 - - - - - - - - - - - - - - - |
          A3+C4+F4 - - - - - - - - - - - - - - - | G#3+B3+E4 - - - - - - - - - - - - - - - |
          A3+D4+F4 - - - - - - - - - - - - - - - | A3+C4+E4 - - - - - - - - - - - - - - - |
          A3+C4+F4 - - - - - - - - - - - - - - - | G#3+B3+E4 - - - - - - - - - - - - - - - |
          A3+C4+E4 - - - - - - - - - - - - - - - | A3+C4+E4 - - - - - - - - - - - - - - - |
          A3+C4+F4 - - - - - - - - - - - - - - - | A3+C4+F4 - - - - - - - - - - - - - - - |
          A3+D4+F4 - - - - - - - - - - - - - - - | A3+D4+F4 - - - - - - - - - - - - - - - |
          G#3+B3+E4 - - - - - - - - - - - - - - - | G#3+B3+E4 - - - - - - - - - - - - - - - |
          A3+C4+E4 - - - - - - - - - - - - - - - | A3+C4+F4 - - - - - - - - - - - - - - - |
          G3+C4+E4 - - - - - - - - - - - - - - - | G3+B3+D4 - - - - - - - - - - - - - - - |
          A3+C4+F4 - - - - - - - - - - - - - - - | G3+B3+D4 - - - - - - - - - - - - - - - |
          G#3+B3+E4 - - - - - - - - - - - - - - - | G#3+B3+E4 - - - - - - - - - - - - - - -
      - voice: {wave: sine, hz: 130, to_hz: 42, seconds: 0.15, volume: 0.32}
        notes: x . . .
      - voice: {wave: noise, hz: 5000, to_hz: 2000, seconds: 0.13, decay: 5, volume: 0.13}
        notes: >
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . x . x . x x x x |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . x . x . x x x x |
          . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
          . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . x . x . x x x x |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
          . . . . x . . . . . . . x . . . | . . . . x . . . x . x . x x x x
      - voice: {wave: noise, hz: 14000, seconds: 0.035, volume: 0.05}
        notes: . . x . . . x x
