# The sounds of the fighter's ending. The keys are described in game/shell/audio/synth.py.
effects:
  speak:
    - {wave: triangle, hz: 587, seconds: 0.07, volume: 0.2}
    - {wave: triangle, hz: 740, seconds: 0.1, delay_s: 0.07, volume: 0.2}
  gong:
    - {wave: sine, hz: 147, seconds: 2.4, volume: 0.3}
    - {wave: sine, hz: 294, seconds: 2.2, volume: 0.22}
    - {wave: sine, hz: 443, seconds: 1.8, volume: 0.14}
    - {wave: sine, hz: 811, seconds: 1.1, volume: 0.07}
  curtain_call:
    - {wave: noise, hz: 1400, to_hz: 5200, seconds: 0.25, attack_s: 0.1, decay: 2, volume: 0.12}
    - {wave: triangle, hz: 587, seconds: 0.14, delay_s: 0.25, volume: 0.22}
    - {wave: triangle, hz: 880, seconds: 0.14, delay_s: 0.35, volume: 0.22}
    - {wave: triangle, hz: 1175, seconds: 0.5, delay_s: 0.45, volume: 0.2}
  fanfare:
    - {wave: saw, hz: 440, seconds: 0.13, soften: 10, decay: 2, volume: 0.24}
    - {wave: saw, hz: 440, seconds: 0.13, delay_s: 0.15, soften: 10, decay: 2, volume: 0.24}
    - {wave: saw, hz: 440, seconds: 0.13, delay_s: 0.3, soften: 10, decay: 2, volume: 0.24}
    - {wave: saw, hz: 587, seconds: 1.4, delay_s: 0.45, soften: 10, decay: 2.5, volume: 0.2}
    - {wave: triangle, hz: 740, seconds: 1.4, delay_s: 0.45, decay: 2.5, volume: 0.18}
    - {wave: triangle, hz: 880, seconds: 1.4, delay_s: 0.45, decay: 2.5, volume: 0.18}
    - {wave: noise, hz: 9000, seconds: 1.2, delay_s: 0.45, volume: 0.1}
music:
  # The shrine's tune, slowly and in the major.
  farewell:
    steps_per_minute: 184
    tracks:
      - voice: {wave: triangle, seconds: 0.7, decay: 3, volume: 0.2}
        notes: >
          D5 - . A4 B4 D5 F#5 - | D5 - B4 A4 F#4 - A4 - | G4 - . G4 A4 B4 D5 - | E5 - A4 - C#5 D5 E5 . |
          D5 - . A4 B4 D5 F#5 - | A5 - F#5 D5 F#5 - B5 - | G5 - F#5 D5 G5 - F#5 D5 | E5 - A4 C#5 D5 - - .
      - voice: {wave: sine, seconds: 0.5, volume: 0.1}
        notes: D3 A3 D4 F#4 A4 F#4 D4 A3 | B2 F#3 B3 D4 F#4 D4 B3 F#3 | G2 D3 G3 B3 D4 B3 G3 D3 | A2 E3 A3 C#4 E4 A3 E3 A2
      - voice: {wave: sine, attack_s: 0.3, decay: 1, volume: 0.045}
        notes: D4+F#4+A4 - - - - - - - | D4+F#4+B4 - - - - - - - | D4+G4+B4 - - - - - - - | E4+A4 - - - - - - -
