# The opponent's rules. A rule applies when every condition under `when` holds and none under
# `unless` does. docs/level-files.md lists the conditions and actions.
#
# To add a rule, copy this file, add a line at the end, indented like the others, and play with
# --set fps.rulebase=your-file.yaml

# The static agent's script: four rules, as on Hoffmann's slides.
static: [Strafe and fire, Heal, Restock, Hunt]
# The default engine always has these to hand, and so never idles. They are the script of `fixed`.
habits: [Lead rocket, Heal, Restock, Hunt]

rules:
  # Attacks
  - {name: Strafe and fire, when: [sees_foe, has_bullets], do: strafe_fire, priority: 2}
  - {name: Charge, when: [sees_foe, foe_hurt, has_bullets], do: charge_fire, priority: 2}
  - {name: Snipe, when: [foe_far, has_bullets], do: stand_fire, priority: 2}
  - {name: Back off, when: [foe_near, has_bullets], do: retreat_fire, priority: 2}
  - {name: Quick rocket, when: [foe_near, has_rockets], do: rocket, priority: 2}
  - {name: Lead rocket, when: [sees_foe, has_bullets], do: lead_rocket, priority: 2}
  - {name: Shoot barrel, when: [barrel_by_foe, has_bullets], do: shoot_barrel, priority: 3}
  - {name: Dodge, when: [rocket_incoming], do: dodge, priority: 5}

  # Pickups and safety
  - {name: Heal, when: [hurt, health_ready], do: fetch_health, priority: 4}
  - {name: Restock, when: [low_bullets], do: fetch_ammo, priority: 1}
  - {name: Take cover, when: [sees_foe, hurt, behind], do: take_cover, priority: 2}

  # Searching
  - {name: Hunt, unless: [sees_foe, low_bullets], do: hunt, priority: 0}
  - {name: Patrol, unless: [sees_foe, low_bullets], do: patrol, priority: 0}
  - {name: Ambush, unless: [sees_foe, low_bullets], do: ambush, priority: 0}
