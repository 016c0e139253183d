name: tarn
line: The river remembers who its friends are.
style: Drops everything for the warden
counter: Be there when the warden wakes, and attack him while it does.
strength: 0.64
