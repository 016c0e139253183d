name: moss
line: Every tall tree falls from the root.
style: Goes for your legs
counter: Guard crouching, then strike back while the leg is still out.
strength: 0.28
signatures:
  # In place of the sweep. Moss sinks, plants both hands, spins, and is slow to get up.
  - {name: root_sweep, group: normal_attack, stance: crouch, stick: down_forward, button: kick,
     armour: 48, speed: 6,
     startup: 44, active: 10, recovery: 54, damage: 46, height: low, stun: 16, push: 5, knock_up: 9,
     rank: 3, box: {near: 20, far: 150, low: 0, high: 45}}
  # In place of the ground wave.
  - {name: bramble, group: special_attack, stance: crouch, stick: back, button: special,
     motion: 214P, cost: 25,
     startup: 18, active: 4, recovery: 18, damage: 22, height: low, stun: 24, push: 3, rank: 4,
     box: {near: 60, far: 120, low: 0, high: 56}, shot: {speed: 3, ticks: 130}}
play:
  distances: [150, 195]
  jumping: 0
  shooting: 0
  favourites: {low: 60}
  edge: -0.06
look:
  body: tide
  colour: "#8cce62"
  streamer: "#e9dfb8"
  dyes:
    jacket: "#6fae4e"
    jacket_shade: "#4a8238"
    gloves: "#8a6a3a"
    belt: "#d9b45e"
    trousers: "#7d6244"
    trousers_shade: "#5c4630"
    skin: "#e6b88c"
    skin_shade: "#c4946a"
