title: Gentle
about: The same assessment, with shorter training, more hits and longer rests. For someone who tires.
engine: adaptive
hit_rate: 0.9
rest_s: 90
blocks:
  - {kind: warm-up, reaches: 8, rest_s: 30}
  - {kind: assessment, reaches: 24}
  - {kind: training, minutes: 2}
  - {kind: training, minutes: 2}
