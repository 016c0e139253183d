# Ember Ford at DotA's pace: a match has about a hundred of the switcher's checks.
name: The Long War
width: 3200
height: 1200
pace: 0.3
units: stout-units
usual_s: 1500
time_limit_s: 3000
fountain: [180, 800]
ancient: [410, 700]
lanes:
  - path: [[490, 720], [800, 760], [1180, 700], [1600, 600], [2020, 500], [2400, 440], [2710, 480]]
    towers: [[1240, 600], [960, 660], [690, 670]]
groves:
  - {start: [0, 170], end: [760, 230], radius: 240}
  - {start: [560, 1130], end: [1000, 1130], radius: 190}
river: [[1640, 0], [1570, 200], [1560, 420], [1600, 600], [1640, 780], [1630, 1000], [1560, 1200]]
waves: {first_s: 5, every_s: 30, melee: 3, ranged: 1, growth_per_minute: 0.03, golems_from_s: 600,
        surge_s: 1500, surge_per_minute: 0.1}
storm: {start_s: 2700, damage_per_second: 28, ancient_share: 0.5, growth_per_minute: 0.8}
