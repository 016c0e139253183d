audio:
  music: 0.2
mole:
  selection: dwell
