name: grum
line: Run where you like. Grum follows.
style: Chases you anywhere
counter: Fight beside your own tower, and let it do the work.
strength: 0.42
play:
  hero: bruiser
  habits: {zeal: 1, aggression: 1, dives: 1, spells: 0.35, aim_error: 55, judgement: 0, wardens: 0}
look:
  colours: ["#d8404a", "#5c1a2a", "#ffc8be"]
