name: cinder
line: I taught Ember everything. Almost.
style: Rushes in with long chains
counter: Guard the whole chain and punish its last blow. Never repeat yourself.
strength: 0.85
signatures:
  # In place of the slide. Cinder drops low with flames at the feet, and rushes.
  - {name: wildfire, group: special_attack, stance: crouch, stick: down_forward, button: special,
     motion: 623K, cost: 15, armour: 32, speed: 13, hits: 4,
     startup: 30, active: 10, recovery: 42, damage: 56, height: low, stun: 16, push: 5,
     knock_up: 10, rank: 4, box: {near: 10, far: 116, low: 0, high: 50}}
  # In place of the flip kick. Cinder raises a flame overhead, and brings it down.
  - {name: sunfall, group: special_attack, stick: down_back, button: special, motion: 214K,
     cost: 15, armour: 32, speed: 13, hits: 4,
     startup: 30, active: 10, recovery: 42, damage: 56, height: high, stun: 16, push: 5,
     knock_up: 10, rank: 4, box: {near: 10, far: 116, low: 80, high: 220}}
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
