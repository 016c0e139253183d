name: moss
line: Every tall tree falls from the root.
style: Goes for your legs
counter: When Moss plants both hands, guard crouching. Then strike back.
strength: 0.29
signatures:
  # In place of the sweep. Moss sinks, plants both hands, spins, and is slow to get up.
  - {name: root_sweep, group: normal_attack, stance: crouch, stick: down_forward, button: kick,
     cost: 15, armour: 60, speed: 6,
     startup: 56, active: 10, recovery: 54, damage: 42, height: low, stun: 16, push: 5, knock_up: 9,
     rank: 3, box: {near: 20, far: 150, low: 0, high: 45}}
  # In place of the ground wave.
  - {name: bramble, group: special_attack, stance: crouch, stick: back, button: special,
     motion: 214P, cost: 25,
     startup: 18, active: 4, recovery: 18, damage: 22, height: low, stun: 24, push: 3, rank: 4,
     box: {near: 60, far: 120, low: 0, high: 56}, shot: {speed: 3, ticks: 130}}
play:
  distances: [140, 180]
  jumping: 0
  shooting: 0.2
  shows: [root_sweep]
  pause_ticks: 200
  favourites: {low: 20}
  leanings: {reading: 0}
  edge: -0.1
look:
  colour: "#8cce62"
  build: {spine: 68, arm: 92, leg: 100, shoulders: 4, stoop: 14}
  # Bent double, with one hand held out. Wins on one leg, like a crane.
  stance: {hip: [-22, 96], lean: 24, hand: [76, 122], rear_hand: [22, 96], foot: [30, 9], rear_foot: [-40, 9]}
  victory: {hip: [0, 114], lean: 6, hand: [88, 192], rear_hand: [-80, 200], foot: [34, 70], rear_foot: [-4, 9]}
