title: Standard
about: A warm-up, the assessment, and then training in three parts. For most sessions.
engine: adaptive
hit_rate: 0.75
rest_s: 45
blocks:
  - {kind: warm-up, reaches: 8, rest_s: 10}
  - {kind: assessment, reaches: 24}
  - {kind: training, minutes: 3}
  - {kind: training, minutes: 3}
  - {kind: training, minutes: 3}
