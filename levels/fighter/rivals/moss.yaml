name: moss
line: Every tall tree falls from the root.
style: Goes for your legs
counter: Guard crouching, then strike back while the leg is still out.
strength: 0.28
play:
  distances: [150, 195]
  jumping: 0
  shooting: 0
  favourites: {low: 60}
  edge: -0.06
look:
  body: tide
  colour: "#8cce62"
  streamer: "#e9dfb8"
  dyes:
    jacket: "#6fae4e"
    jacket_shade: "#4a8238"
    gloves: "#8a6a3a"
    belt: "#d9b45e"
    trousers: "#7d6244"
    trousers_shade: "#5c4630"
    skin: "#e6b88c"
    skin_shade: "#c4946a"
