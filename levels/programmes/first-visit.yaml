title: First visit
about: Two assessments to get used to the task, then a third that is the baseline. Do it before therapy starts.
rest_s: 60
blocks:
  - {kind: warm-up, reaches: 8, rest_s: 10}
  - {kind: assessment, reaches: 24}
  - {kind: assessment, reaches: 24}
  - {kind: assessment, reaches: 24}
