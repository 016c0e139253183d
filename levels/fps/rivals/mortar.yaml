name: mortar
line: Why aim, when you can redecorate?
style: Lives on rockets
counter: It aims where you are heading, so zigzag in short steps.
strength: 0.62

play:
  edge: 0.12
  quirks: {burst_gap_s: 1000, aim_error: 0, rocket_gap_s: 0}  # so it never fires its gun
  rules:
    - {name: Lead rocket, when: [sees_foe, has_rockets], do: lead_rocket, priority: 2}
    - {name: Fetch rockets, unless: [has_rockets], do: fetch_ammo, priority: 1}
    - {name: Patrol, unless: [has_trail], do: patrol, priority: 0}
    - {name: Hunt, do: hunt, priority: 0}

look:  # a rack of rockets on each shoulder
  paints: {red: 4f7fe0, dark_red: 2b448f, cream: c4cbe0}
  parts:
    - {size: [0.32, 0.22, 0.26], at: [-0.04, 0.33, 1.16], paint: iron, mirror: true}
    - {shape: tube, axis: x, size: [0.14, 0.11, 0.11], at: [0.17, 0.33, 1.22], taper: 0.25, paint: ember, mirror: true}
    - {shape: tube, axis: x, size: [0.14, 0.11, 0.11], at: [0.17, 0.33, 1.1], taper: 0.25, paint: ember, mirror: true}
    - {size: [0.12, 0.3, 0.07], at: [0.13, 0, 1.03], paint: iron, joint: head}
