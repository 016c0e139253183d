name: cinder
line: I taught Ember everything. Almost.
style: Rushes in with long chains
counter: "Low flames: guard crouching. A flame overhead: guard standing. Then punish."
strength: 0.81
signatures:
  # In place of the slide. Cinder drops low with flames at the feet, and rushes.
  - {name: wildfire, group: special_attack, stance: crouch, stick: down_forward, button: special,
     motion: 623K, cost: 50, armour: 46, speed: 9, hits: 4,
     startup: 44, active: 10, recovery: 50, damage: 48, height: low, stun: 16, push: 5,
     knock_up: 10, rank: 4, box: {near: 10, far: 116, low: 0, high: 50}}
  # In place of the flip kick. Cinder raises a flame overhead, and brings it down.
  - {name: sunfall, group: special_attack, stick: down_back, button: special, motion: 214K,
     cost: 50, armour: 46, speed: 9, hits: 4,
     startup: 44, active: 10, recovery: 50, damage: 48, height: high, stun: 16, push: 5,
     knock_up: 10, rank: 4, box: {near: 10, far: 116, low: 80, high: 220}}
play:
  distances: [95, 150]
  jumping: 0.05
  shooting: 0
  shows: [wildfire, sunfall]
  pause_ticks: 110
  leanings: {chaining: 2, rest_ticks: 0, guarding: 0.4}
  edge: 0.05
look:
  colour: "#ff6238"
  build: {spine: 74, arm: 92, leg: 120, shoulders: 9, head: 0.88}
  # Upright, and beckoning with one hand. Wins with folded arms.
  stance: {hip: [0, 105], lean: -3, hand: [72, 166], rear_hand: [6, 118], foot: [36, 9], rear_foot: [-22, 9]}
  victory: {hip: [0, 116], lean: -9, hand: [26, 170], rear_hand: [20, 154], foot: [18, 9], rear_foot: [-14, 9]}
