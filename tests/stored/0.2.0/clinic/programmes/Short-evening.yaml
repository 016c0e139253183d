# A programme from Evenmatch's editor, which replaces this file when it saves it again.
title: Short evening
about: ''
engine: adaptive
hit_rate: 0.85
strength: 0.3
rest_s: 45.0
side: right
side_share: 0.6
holes: []
blocks:
- kind: assessment
  reaches: 8
- kind: training
  minutes: 0.2
