name: tarn
line: The river remembers who its friends are.
style: Drops everything for the warden
counter: Be there when the warden wakes, and attack him while it does.
strength: 0.64
play:
  hero: bruiser
  habits: {wardens: 1, zeal: 0.1, sieges: 0.6}
look:
  colours: ["#a8b04a", "#56622a", "#f0ffbe"]
