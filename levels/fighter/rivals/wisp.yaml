name: wisp
line: You will never lay a finger on me.
style: Keeps away and shoots
counter: Jump the shots or guard them, and stay close once you get in.
strength: 0.54
play:
  distances: [165, 195]
  jumping: 0
  shooting: 1
  leanings: {focus: 0}
  edge: -0.02
look:
  body: tide
  colour: "#b294ff"
  streamer: "#d8f7ff"
  dyes:
    jacket: "#8a68e0"
    jacket_shade: "#6446b4"
    gloves: "#9ff3ff"
    belt: "#d8f7ff"
    trousers: "#4b3a8f"
    trousers_shade: "#362a6b"
    skin: "#cfd0f2"
    skin_shade: "#a3a4d4"
