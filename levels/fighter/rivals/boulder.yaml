name: boulder
line: Come here. I only want a hug.
style: Walks in and throws
counter: When Boulder spreads both arms, jump. Kick on the way down.
strength: 0.42
signatures:
  # In place of the back throw. Boulder spreads both arms, and lunges.
  - {name: bear_hug, group: normal_attack, stick: back, button: throw, cost: 30,
     armour: 52, speed: 12, unbreakable: true,
     startup: 44, active: 8, recovery: 52, damage: 52, height: throw, push: 14, knock_up: 14,
     box: {near: 20, far: 90, low: 60, high: 170}}
  # In place of the slide.
  - {name: quake, group: special_attack, stance: crouch, stick: down_forward, button: special,
     motion: 623K, cost: 30,
     startup: 20, active: 4, recovery: 24, damage: 28, height: low, stun: 20, knock_up: 12, rank: 4,
     box: {near: 0, far: 220, low: 0, high: 35}}
play:
  distances: [88, 100]
  jumping: 0
  shooting: 0
  patience_ticks: 180
  shows: [bear_hug]
  pause_ticks: 200
  favourites: {throw: 12}
  edge: -0.04
look:
  colour: "#f09646"
  build: {spine: 114, arm: 104, leg: 70, shoulders: 28, stoop: 16}
  # Arms wide for a hug. Wins with both fists in the air.
  stance: {hip: [-10, 104], lean: 6, hand: [50, 150], rear_hand: [-50, 104], foot: [20, 9], rear_foot: [-50, 9]}
  victory: {hip: [0, 110], lean: -4, hand: [44, 222], rear_hand: [-62, 224], foot: [40, 9], rear_foot: [-40, 9]}
