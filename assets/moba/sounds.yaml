# The MOBA's sounds and music. The keys are described in game/shell/audio/synth.py.
effects:
  shot:
    - {wave: triangle, hz: 900, to_hz: 420, seconds: 0.1, volume: 0.2}
    - {wave: noise, hz: 6000, seconds: 0.04, volume: 0.06}
  clash:
    - {wave: noise, hz: 5000, to_hz: 1500, seconds: 0.06, volume: 0.1}
    - {wave: square, hz: 1300, to_hz: 1100, seconds: 0.04, volume: 0.025, soften: 4}
  hurt:
    - {wave: sine, hz: 190, to_hz: 70, seconds: 0.14, volume: 0.45}
    - {wave: noise, hz: 1800, seconds: 0.07, volume: 0.16}
  tower:
    - {wave: saw, hz: 520, to_hz: 110, seconds: 0.24, volume: 0.2, soften: 10}
  bolt:
    - {wave: saw, hz: 400, to_hz: 1500, seconds: 0.2, volume: 0.2, soften: 6}
    - {wave: sine, hz: 1760, seconds: 0.3, delay_s: 0.05, volume: 0.14}
  frost:
    - {wave: sine, hz: 1320, to_hz: 2100, seconds: 0.5, attack_s: 0.2, decay: 1.5, volume: 0.1}
  frost_lands:
    - {wave: noise, hz: 12000, to_hz: 4000, seconds: 0.3, volume: 0.22}
    - {wave: sine, hz: 2093, seconds: 0.3, volume: 0.12}
    - {wave: sine, hz: 2637, seconds: 0.3, delay_s: 0.05, volume: 0.1}
  dash:
    - {wave: noise, hz: 900, to_hz: 7000, seconds: 0.25, attack_s: 0.06, decay: 2.5, volume: 0.28}
  meteor:
    - {wave: saw, hz: 900, to_hz: 140, seconds: 1, attack_s: 0.5, decay: 0.5, volume: 0.14, soften: 14}
  meteor_lands:
    - {wave: noise, hz: 1500, to_hz: 120, seconds: 0.8, volume: 0.65}
    - {wave: sine, hz: 110, to_hz: 35, seconds: 0.6, volume: 0.6}
  cleave:
    - {wave: noise, hz: 600, to_hz: 3500, seconds: 0.3, attack_s: 0.18, decay: 2, volume: 0.3}
  hook:
    - {wave: square, hz: 1900, to_hz: 1500, seconds: 0.05, volume: 0.08, soften: 3}
    - {wave: square, hz: 2100, to_hz: 1600, seconds: 0.05, delay_s: 0.08, volume: 0.08, soften: 3}
    - {wave: noise, hz: 7000, to_hz: 2500, seconds: 0.4, volume: 0.16}
  charge:
    - {wave: saw, hz: 90, to_hz: 190, seconds: 0.32, attack_s: 0.08, decay: 1.5, volume: 0.28, soften: 18}
  quake:
    - {wave: saw, hz: 70, to_hz: 150, seconds: 0.7, attack_s: 0.4, decay: 0.5, volume: 0.26, soften: 22}
  quickdraw:
    - {wave: triangle, hz: 660, to_hz: 990, seconds: 0.08, volume: 0.22}
    - {wave: triangle, hz: 880, to_hz: 1320, seconds: 0.14, delay_s: 0.08, volume: 0.22}
  snare:
    - {wave: noise, hz: 2500, to_hz: 900, seconds: 0.45, attack_s: 0.1, decay: 2, volume: 0.2}
  tumble:
    - {wave: noise, hz: 3000, to_hz: 700, seconds: 0.22, attack_s: 0.05, volume: 0.24}
  longshot:
    - {wave: triangle, hz: 180, to_hz: 120, seconds: 0.25, volume: 0.35}
    - {wave: sine, hz: 2400, to_hz: 900, seconds: 0.8, decay: 2, volume: 0.14}
  thud:
    - {wave: sine, hz: 150, to_hz: 55, seconds: 0.2, volume: 0.4}
    - {wave: noise, hz: 2600, to_hz: 500, seconds: 0.14, volume: 0.22}
  smite:
    - {wave: triangle, hz: 1568, to_hz: 784, seconds: 0.16, volume: 0.16}
    - {wave: sine, hz: 200, to_hz: 90, seconds: 0.12, volume: 0.25}
  renew:
    - {wave: sine, hz: 880, to_hz: 1760, seconds: 0.18, delay_s: 0.12, volume: 0.1}
  gold:
    - {wave: square, hz: 1319, seconds: 0.06, volume: 0.1, soften: 4}
    - {wave: square, hz: 1976, seconds: 0.2, delay_s: 0.05, volume: 0.1, soften: 4}
  level:
    - {wave: triangle, hz: 587, seconds: 0.15, volume: 0.26}
    - {wave: triangle, hz: 740, seconds: 0.15, delay_s: 0.08, volume: 0.26}
    - {wave: triangle, hz: 880, seconds: 0.15, delay_s: 0.16, volume: 0.26}
    - {wave: triangle, hz: 1175, seconds: 0.45, delay_s: 0.24, volume: 0.26}
  learn:
    - {wave: sine, hz: 660, to_hz: 1320, seconds: 0.25, volume: 0.26}
  buy:
    - {wave: noise, hz: 9000, seconds: 0.05, volume: 0.14}
    - {wave: triangle, hz: 988, seconds: 0.1, volume: 0.24}
    - {wave: triangle, hz: 1480, seconds: 0.3, delay_s: 0.08, volume: 0.24}
  drink:
    - {wave: sine, hz: 260, to_hz: 520, seconds: 0.09, volume: 0.3}
    - {wave: sine, hz: 320, to_hz: 640, seconds: 0.09, delay_s: 0.11, volume: 0.3}
    - {wave: sine, hz: 390, to_hz: 780, seconds: 0.12, delay_s: 0.22, volume: 0.3}
  recall:
    - {wave: sine, hz: 330, to_hz: 990, seconds: 1.2, attack_s: 0.3, decay: 2, volume: 0.16}
  appear:
    - {wave: triangle, hz: 1175, to_hz: 587, seconds: 0.35, volume: 0.2}
  refuse:
    - {wave: square, hz: 160, seconds: 0.1, volume: 0.14, soften: 16}
  pop:
    - {wave: sine, hz: 320, to_hz: 110, seconds: 0.11, volume: 0.2}
  slain:
    - {wave: saw, hz: 294, to_hz: 73, seconds: 0.9, decay: 2.5, volume: 0.3, soften: 20}
  slay:
    - {wave: square, hz: 440, seconds: 0.12, volume: 0.2, soften: 8}
    - {wave: square, hz: 587, seconds: 0.5, delay_s: 0.11, volume: 0.2, soften: 8}
    - {wave: triangle, hz: 880, seconds: 0.5, delay_s: 0.11, volume: 0.2}
  crumble:
    - {wave: noise, hz: 900, to_hz: 90, seconds: 1.4, decay: 3, volume: 0.6}
    - {wave: sine, hz: 80, to_hz: 30, seconds: 1, volume: 0.5}
  thunder:
    - {wave: noise, hz: 5000, to_hz: 300, seconds: 0.2, volume: 0.25}
    - {wave: noise, hz: 260, to_hz: 60, seconds: 1.3, delay_s: 0.08, decay: 3, volume: 0.4}
  horn:
    - {wave: saw, hz: 147, seconds: 0.4, attack_s: 0.06, decay: 1, volume: 0.22, soften: 24}
    - {wave: saw, hz: 220, seconds: 0.9, delay_s: 0.35, attack_s: 0.06, decay: 2, volume: 0.22, soften: 24}
  victory:
    - {wave: triangle, hz: 587, seconds: 0.2, delay_s: 0.6, volume: 0.3}
    - {wave: triangle, hz: 740, seconds: 0.2, delay_s: 0.78, volume: 0.3}
    - {wave: triangle, hz: 880, seconds: 1.2, delay_s: 0.96, volume: 0.3}
    - {wave: triangle, hz: 1175, seconds: 1.2, delay_s: 0.96, volume: 0.22}
  defeat:
    - {wave: triangle, hz: 440, seconds: 0.35, delay_s: 0.6, volume: 0.3}
    - {wave: triangle, hz: 349, seconds: 0.35, delay_s: 0.9, volume: 0.3}
    - {wave: triangle, hz: 294, seconds: 1.3, delay_s: 1.2, volume: 0.3}
music:
  march:
    steps_per_minute: 200
    tracks:
      - voice: {wave: triangle, seconds: 0.4, attack_s: 0.03, decay: 2, volume: 0.14}
        notes: >
          D5 - - A4 D5 E5 F5 - | E5 - C5 - G4 - - . | A#4 - D5 - F5 - E5 D5 | E5 - - - A4 - - . |
          D5 - - A4 D5 E5 F5 - | G5 - E5 - C5 - E5 G5 | F5 - D5 - E5 - C#5 - | D5 - - - - - . . |
          A5 - - F5 C5 - F5 - | G5 - - E5 C5 - - . | F5 - - D5 A#4 - D5 F5 | E5 - - - - - . . |
          . . A4 C5 F5 - A5 - | G5 - E5 - C5 - - . | D5 - F5 - E5 - C#5 - | D5 - - - - - . .
      - voice: {wave: sine, seconds: 0.5, decay: 5, volume: 0.09}
        notes: >
          D4 A4 F4 A4 D4 A4 F4 A4 | C4 G4 E4 G4 C4 G4 E4 G4 | A#3 F4 D4 F4 A#3 F4 D4 F4 |
          A3 E4 C#4 E4 A3 E4 C#4 E4 | D4 A4 F4 A4 D4 A4 F4 A4 | C4 G4 E4 G4 C4 G4 E4 G4 |
          A#3 F4 D4 F4 A3 E4 C#4 E4 | D4 A4 F4 A4 D4 A4 F4 A4 |
          F4 C5 A4 C5 F4 C5 A4 C5 | C4 G4 E4 G4 C4 G4 E4 G4 | A#3 F4 D4 F4 A#3 F4 D4 F4 |
          A3 E4 C#4 E4 A3 E4 C#4 E4 | F4 C5 A4 C5 F4 C5 A4 C5 | C4 G4 E4 G4 C4 G4 E4 G4 |
          A#3 F4 D4 F4 A3 E4 C#4 E4 | D4 A4 F4 A4 D4 A4 F4 A4
      - voice: {wave: triangle, decay: 1.5, volume: 0.2, soften: 20}
        notes: >
          D2 - - - A2 - - - | C2 - - - G2 - - - | A#1 - - - F2 - - - | A1 - - - E2 - - - |
          D2 - - - A2 - - - | C2 - - - G2 - - - | A#1 - - - A1 - - - | D2 - - - A2 - - - |
          F2 - - - C3 - - - | C2 - - - G2 - - - | A#1 - - - F2 - - - | A1 - - - E2 - - - |
          F2 - - - C3 - - - | C2 - - - G2 - - - | A#1 - - - A1 - - - | D2 - - - A2 - - -
      - voice: {wave: sine, hz: 110, to_hz: 45, seconds: 0.2, volume: 0.24}
        notes: x . . . x . . x
      - voice: {wave: noise, hz: 5000, seconds: 0.07, volume: 0.04}
        notes: . . x . . . x . | . . x . . x x .
