name: cinder
line: I taught Ember everything. Almost.
style: Rushes in with long chains
counter: Guard the whole chain and punish its last blow. Never repeat yourself.
strength: 0.85
play:
  distances: [95, 150]
  jumping: 0.05
  shooting: 0
  leanings: {chaining: 2, rest_ticks: 0, guarding: 0.3, focus: 0.5}
  edge: 0.05
look:
  body: ember
  colour: "#ff6238"
  streamer: "#ff5a2e"
  dyes:
    plates: "#4a3550"
    plates_shade: "#33263f"
    skirt: "#7d1630"
    trim: "#ff5a2e"
    limbs: "#2f2640"
    limbs_shade: "#211a30"
    scarf: "#ff5a2e"
