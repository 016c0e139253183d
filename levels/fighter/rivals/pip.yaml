name: pip
line: Bet you can't hit me up here!
style: Jumps in, again and again
counter: When Pip bounces on the spring, guard standing. Then hit back while Pip sits dazed.
strength: 0.16
signatures:
  # In place of the axe kick. Pip bounces, leaps, comes down heel first, and sits dazed.
  - {name: pogo, group: normal_attack, stick: back, button: kick, cost: 20,
     armour: 62, speed: 5, lift: 11,
     startup: 60, active: 22, recovery: 60, damage: 32, height: high, stun: 16, knock_up: 9,
     rank: 3, box: {near: 0, far: 110, low: 20, high: 130}}
  # In place of the whirlwind.
  - {name: cartwheel, group: special_attack, stick: forward, button: special, motion: 236K,
     cost: 25, speed: 9,
     startup: 12, active: 18, recovery: 14, damage: 27, height: mid, stun: 20, push: 12,
     knock_up: 9, rank: 4, box: {near: 10, far: 110, low: 60, high: 200}}
play:
  jumping: 0.6
  shooting: 0
  shows: [pogo]
  pause_ticks: 260
  leanings: {crowding: 0.5, reading: 0}
  edge: -0.02
look:
  colour: "#ffd23f"
  streamer: "#ff7a3c"
  build: {spine: 48, arm: 70, leg: 76, shoulders: 6, head: 1.15}
  # Bouncing on one foot. Wins with a star jump.
  stance: {hip: [0, 110], lean: 6, hand: [66, 180], rear_hand: [40, 140], foot: [44, 44], rear_foot: [-12, 9]}
  victory: {hip: [0, 170], lean: -6, hand: [72, 290], rear_hand: [-84, 284], foot: [84, 100], rear_foot: [-84, 104]}
