title: Practice
about: Training alone, with no assessment. For home, or for a day between reviews.
engine: adaptive
hit_rate: 0.8
rest_s: 45
blocks:
  - {kind: training, minutes: 3}
  - {kind: training, minutes: 3}
  - {kind: training, minutes: 3}
