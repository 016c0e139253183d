title: Assessment
about: The warm-up and the assessment alone, with adaptation off. For a baseline or a review.
rest_s: 10
blocks:
  - {kind: warm-up, reaches: 8}
  - {kind: assessment, reaches: 24}
