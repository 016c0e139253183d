name: bastion
line: Knock all you like. Nobody gets in.
style: Guards, then punishes
counter: Blows only bounce off. Walk in and throw.
strength: 0.68
signatures:
  # In place of the hammer fist. Bastion plants the shield, and then drives it forward.
  - {name: shield_bash, group: special_attack, stick: back, button: punch, armour: 50, speed: 12,
     startup: 44, active: 8, recovery: 16, damage: 55, height: mid, stun: 36, push: 14,
     knock_up: 10, rank: 3, box: {near: 20, far: 110, low: 20, high: 215}}
  # In place of the roundhouse.
  - {name: lance, group: normal_attack, stick: forward, button: kick,
     startup: 16, active: 3, recovery: 24, damage: 27, height: mid, stun: 22, push: 12, rank: 3,
     box: {near: 60, far: 185, low: 100, high: 145}}
play:
  jumping: 0
  shooting: 0
  patience_ticks: 240
  leanings: {guarding: 1.6, alertness: 2, escaping: 0, reading: 0.1, focus: 0}
  edge: -0.06
look:
  body: ember
  colour: "#b0c6f5"
  streamer: "#3f68c9"
  dyes:
    plates: "#c3cde2"
    plates_shade: "#8f9bb8"
    skirt: "#3f68c9"
    trim: "#ffc64a"
    limbs: "#76829f"
    limbs_shade: "#566180"
    scarf: "#3f68c9"
