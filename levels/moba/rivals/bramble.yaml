name: bramble
line: Don't mind me. I'm only here for your towers.
style: Shoots creeps and towers, and ignores you
counter: She never dodges, and never runs. Attack her, and cast every spell at her.
strength: 0.25
play:
  hero: archer
  habits: {zeal: 0, aggression: 0, sieges: 1, wardens: 0, hesitation: 0, tower_sense: 0.8,
           clears_waves: 1, potions: false, retreat_below: 0}
look:
  colours: ["#ff9a4a", "#a8501f", "#ffe6be"]
