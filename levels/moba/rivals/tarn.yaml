name: tarn
line: The river remembers who its friends are.
style: Drops everything for the warden
counter: Don't follow him to the warden. Take his towers while he is away.
strength: 0.61
play:
  hero: bruiser
  habits: {wardens: 1, zeal: 0.1, sieges: 0.6}
look:
  colours: ["#a8b04a", "#56622a", "#f0ffbe"]
