name: rivet
line: Stand still, please. I am new at this.
style: Charges straight at you
counter: Keep stepping back and aside, and meet it with rockets.
strength: 0.25

play:
  edge: 0.16
  quirks:  # it stops for a moment to fire, again and again, and thinks of nothing else
    {footwork: 0, announces: 1, wind_up_s: 0.2, burst_gap_s: 0, aim_error: 0.6, reaction_s: 0.3, greed: 0}
  rules:
    - {name: Charge, when: [sees_foe], do: charge_fire, priority: 2}
    - {name: Brawl, when: [foe_near], do: charge_fire, priority: 3}
    - {name: Restock, when: [low_bullets], do: fetch_ammo, priority: 1}
    - {name: Hunt, do: hunt, priority: 0}

look:  # a site worker, with a hard hat and a plough
  paints: {red: f2b632, dark_red: 9a6a1c, cream: d9dde8}
  parts:
    - {shape: tube, size: [0.36, 0.38, 0.14], at: [0.02, 0, 1.3], taper: 0.6, paint: orange, joint: head}
    - {shape: tube, size: [0.5, 0.44, 0.03], at: [0.06, 0, 1.235], paint: orange, joint: head}
    - {size: [0.06, 0.5, 0.2], at: [0.23, 0, 0.56], pitch: 20, paint: steel}
    - {size: [0.07, 0.07, 0.205], at: [0.232, 0.13, 0.56], pitch: 20, paint: black, mirror: true}
