name: wisp
line: You will never lay a finger on me.
style: Keeps away and shoots
counter: When Wisp gathers a light, crouch under it. Then rush in.
strength: 0.55
signatures:
  # In place of the bolt. Wisp gathers a light overhead, and it flies at the height of a head.
  - {name: comet, group: special_attack, button: special, motion: 236P, cost: 30, armour: 48,
     startup: 46, active: 4, recovery: 50, damage: 54, height: high, stun: 30, push: 16, rank: 4,
     box: {near: 40, far: 120, low: 155, high: 225}, shot: {speed: 14, ticks: 70}}
  # In place of the rising fist.
  - {name: fade, group: special_attack, stick: down, button: special, motion: 623P, cost: 30,
     invulnerable: 12, speed: -11,
     startup: 7, active: 14, recovery: 12, damage: 20, height: mid, stun: 18, push: 10, rank: 4,
     box: {near: 10, far: 130, low: 90, high: 230}}
play:
  distances: [165, 195]
  jumping: 0
  shooting: 0.6
  shows: [comet]
  pause_ticks: 160
  edge: -0.02
look:
  colour: "#b294ff"
  streamer: "#8a68e0"
  knot: [-16, 62]
  build: {spine: 62, arm: 90, leg: 100, shoulders: 4, hover: 18}
  # Adrift, with the feet trailing. Wins by rising with open arms.
  stance: {hip: [4, 108], lean: 4, hand: [76, 160], rear_hand: [40, 128], foot: [-8, 12], rear_foot: [-36, 22]}
  victory: {hip: [0, 150], lean: -8, hand: [76, 236], rear_hand: [-92, 232], foot: [2, 44], rear_foot: [-14, 44]}
