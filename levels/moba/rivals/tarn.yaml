name: tarn
line: The river remembers who its friends are.
style: Drops everything for the warden
counter: Let him have the warden. When he comes near, back away and cast at him.
strength: 0.59
play:
  hero: bruiser
  habits: {wardens: 1, zeal: 0.6, spells: 0.6, clears_waves: 0, lanecraft: 0, sieges: 0.6}
look:
  colours: ["#a8b04a", "#56622a", "#f0ffbe"]
