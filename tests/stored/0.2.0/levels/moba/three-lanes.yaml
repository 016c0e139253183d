# The player's half of the map. The opponent's half is the same, turned through half a circle, so
# the top lane turns into the bottom one.
name: Threefold Vale
width: 3000
height: 2400
pace: 0.72
usual_s: 600
time_limit_s: 1140
fountain: [180, 2220]
ancient: [410, 2010]
lanes:
  - path: [[350, 1910], [260, 1600], [260, 560], [480, 280], [2200, 260], [2480, 340]]
    towers: [[350, 900], [360, 1560]]
  - path: [[500, 1940], [1000, 1600], [1500, 1200], [2000, 800], [2500, 460]]
    towers: [[1080, 1420], [730, 1680]]
  - path: [[520, 2060], [800, 2140], [2520, 2120], [2740, 1840], [2740, 800], [2650, 490]]
    towers: [[1750, 2040], [900, 2050]]
groves:
  - {start: [640, 1280], end: [660, 950], radius: 110}
  - {start: [1000, 1030], end: [1040, 990], radius: 100}
  - {start: [1200, 1810], end: [1560, 1780], radius: 110}
  - {start: [1600, 1480], end: [1640, 1490], radius: 60}
  - {start: [1920, 1790], end: [2080, 1840], radius: 80}
  - {start: [0, 0], end: [0, 1800], radius: 90}
  - {start: [600, 2400], end: [3000, 2400], radius: 90}
  - {start: [40, 200], end: [200, 40], radius: 110}
river: [[0, 60], [300, 330], [640, 640], [1150, 830], [1500, 1200], [1850, 1570], [2360, 1760], [2700, 2070], [3000, 2340]]
waves: {first_s: 5, every_s: 24, melee: 3, ranged: 1, growth_per_minute: 0.08, golems_from_s: 240,
        surge_s: 480, surge_per_minute: 0.2}
warden: {at: [1200, 880], first_s: 120, again_s: 100}
storm: {start_s: 960, damage_per_second: 28, ancient_share: 0.5, growth_per_minute: 0.8}
