name: vesper
line: I have read every script you will ever run.
style: Dances, dodges and heals
counter: It turns slowly. Get close, and circle it.
strength: 0.8

play:
  edge: 0.13
  quirks: {turn_speed: 1}
  rules:
    - {name: Strafe and fire, when: [sees_foe, has_bullets], do: strafe_fire, priority: 2}
    - {name: Dodge, when: [rocket_incoming], do: dodge, priority: 5}
    - {name: Heal, when: [hurt, health_ready], do: fetch_health, priority: 4}
    - {name: Restock, when: [low_bullets], do: fetch_ammo, priority: 1}
    - {name: Hunt, do: hunt, priority: 0}

look:  # a crown and a cloak
  paints: {red: 9a5cf0, dark_red: 4b2a8c, cream: 2c2750, eye: ff7ae0, ember: ff7ae0}
  parts:
    - {size: [0.07, 0.08, 0.26], at: [0.08, 0, 1.37], taper: 0.1, paint: yellow, joint: head}
    - {size: [0.07, 0.08, 0.2], at: [0.06, 0.11, 1.33], taper: 0.1, paint: yellow, joint: head, mirror: true}
    - {size: [0.31, 0.32, 0.05], at: [0.02, 0, 1.25], paint: yellow, joint: head}
    - {size: [0.05, 0.74, 0.8], at: [-0.4, 0, 0.6], taper: 0.75, pitch: -8, paint: dark_red}
    - {size: [0.12, 0.12, 0.22], at: [0, 0.36, 1.12], taper: 0.1, paint: yellow, joint: right_arm, mirror: true}
