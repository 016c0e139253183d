name: bastion
line: Knock all you like. Nobody gets in.
style: Guards, then punishes
counter: When Bastion plants the shield, don't hit it. Step in and throw.
strength: 0.68
signatures:
  # In place of the hammer fist. Bastion plants the shield, and then drives it forward.
  - {name: shield_bash, group: special_attack, stick: back, button: punch, cost: 30,
     armour: 62, speed: 6,
     startup: 56, active: 8, recovery: 16, damage: 62, height: mid, stun: 36, push: 14,
     knock_up: 10, rank: 3, box: {near: 20, far: 110, low: 20, high: 215}}
  # In place of the roundhouse.
  - {name: lance, group: normal_attack, stick: forward, button: kick,
     startup: 16, active: 3, recovery: 28, damage: 27, height: mid, stun: 22, push: 12, rank: 3,
     box: {near: 60, far: 185, low: 100, high: 145}}
play:
  jumping: 0
  shooting: 0
  patience_ticks: 240
  shows: [shield_bash]
  pause_ticks: 140
  leanings: {guarding: 1.6, escaping: 0}
  edge: -0.07
look:
  colour: "#b0c6f5"
  build: {spine: 80, arm: 86, leg: 100, shoulders: 14}
  # Square behind the shield. Wins at attention, with the shield grounded and a fist raised.
  stance: {hip: [-12, 102], lean: 5, hand: [48, 124], rear_hand: [4, 112], foot: [28, 9], rear_foot: [-56, 9]}
  victory: {hip: [0, 116], lean: -2, hand: [62, 106], rear_hand: [-44, 256], foot: [20, 9], rear_foot: [-22, 9]}
