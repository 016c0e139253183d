# The player's half of the map. The opponent's half is the same, turned through half a circle.
name: Ember Ford
width: 3200
height: 1200
usual_s: 400
time_limit_s: 840
fountain: [180, 800]
ancient: [410, 700]
lanes:
  - path: [[490, 720], [800, 760], [1180, 700], [1600, 600], [2020, 500], [2400, 440], [2710, 480]]
    towers: [[1140, 620], [740, 670]]
groves:
  - {start: [0, 170], end: [760, 230], radius: 240}
  - {start: [560, 1130], end: [1000, 1130], radius: 190}
  - {start: [0, 1200], end: [500, 1200], radius: 170}
  - {start: [800, 0], end: [1450, 0], radius: 120}
  - {start: [1180, 350], end: [1400, 330], radius: 70}
  - {start: [1340, 910], end: [1500, 880], radius: 60}
  - {start: [1050, 1200], end: [1500, 1200], radius: 90}
river: [[1640, 0], [1570, 200], [1560, 420], [1600, 600], [1640, 780], [1630, 1000], [1560, 1200]]
waves: {first_s: 5, every_s: 18, melee: 3, ranged: 1, growth_per_minute: 0.12, golems_from_s: 110,
        surge_s: 300, surge_per_minute: 0.5}
warden: {at: [1555, 290], first_s: 90, again_s: 75}
storm: {start_s: 660, damage_per_second: 28, ancient_share: 0.5, growth_per_minute: 0.8}
