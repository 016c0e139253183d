title: First visit
about: Two assessments to get used to the task. The next session opens with the baseline, while the hand is fresh.
rest_s: 60
blocks:
  - {kind: warm-up, reaches: 8, rest_s: 10}
  - {kind: assessment, reaches: 24}
  - {kind: assessment, reaches: 24}
