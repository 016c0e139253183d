name: heron
line: I can wait all day. Can you?
style: Stands and snipes from afar
counter: It stands still to shoot, so answer with rockets.
strength: 0.45

play:
  edge: 0.2
  quirks: {announces: 0, footwork: 0, reaction_s: 0.7}  # a good shot, but slow and flat-footed
  rules:
    - {name: Snipe, when: [sees_foe, has_bullets], do: stand_fire, priority: 2}
    - {name: Back off, when: [foe_near, hurt, has_bullets], do: retreat_fire, priority: 3}
    - {name: Restock, when: [low_bullets], do: fetch_ammo, priority: 1}
    - {name: Ambush, do: ambush, priority: 0}

look:  # a beak, a crest and a long barrel
  paints: {red: 58b86a, dark_red: 2c6e4a, cream: eef6e6, eye: ff6a5a}
  parts:
    - {axis: x, size: [0.34, 0.11, 0.07], at: [0.3, 0, 1.07], taper: 0.1, paint: yellow, joint: head}
    - {size: [0.2, 0.04, 0.34], at: [-0.08, 0, 1.4], taper: 0.2, pitch: 25, paint: dark_red, joint: head}
    - {shape: tube, axis: x, size: [0.4, 0.05, 0.05], at: [0.68, 0.33, 0.74], paint: black, joint: right_arm}
    - {size: [0.06, 0.2, 0.6], at: [-0.25, 0.26, 0.72], taper: 1.4, paint: dark_red, mirror: true}
