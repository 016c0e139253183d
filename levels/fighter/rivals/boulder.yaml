name: boulder
line: Come here. I only want a hug.
style: Walks in and throws
counter: Don't guard. Jab as Boulder steps in, and press throw if you are grabbed.
strength: 0.42
play:
  distances: [88, 96]
  jumping: 0
  shooting: 0
  patience_ticks: 180
  favourites: {throw: 60}
  leanings: {reading: 0.1, focus: 0, countering: 0.3, misjudging: 0.3}
  edge: 0.06
look:
  body: ember
  colour: "#f09646"
  streamer: "#ffe0a3"
  dyes:
    plates: "#b9773e"
    plates_shade: "#8a5229"
    skirt: "#e8822e"
    trim: "#ffe0a3"
    limbs: "#e2a474"
    limbs_shade: "#c4845a"
    scarf: "#ffe0a3"
