name: pip
line: Bet you can't hit me up here!
style: Jumps in, again and again
counter: 'Guard standing, or uppercut Pip out of the air: crouch, forward and punch.'
strength: 0.12
play:
  jumping: 0.85
  shooting: 0
  leanings: {misjudging: 0.68}
  edge: 0.02
look:
  body: tide
  colour: "#ffd23f"
  streamer: "#ff7a3c"
  dyes:
    jacket: "#ffd23f"
    jacket_shade: "#e0a020"
    gloves: "#ff7a3c"
    belt: "#ff7a3c"
    trousers: "#4f86d9"
    trousers_shade: "#3563ad"
    skin: "#b9784e"
    skin_shade: "#95593a"
