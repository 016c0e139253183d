name: bastion
line: Knock all you like. Nobody gets in.
style: Guards, then punishes
counter: Blows only bounce off. Walk in and throw.
strength: 0.68
play:
  jumping: 0
  shooting: 0
  patience_ticks: 240
  leanings: {guarding: 1.6, alertness: 2, escaping: 0, reading: 0.1, focus: 0}
  edge: -0.06
look:
  body: ember
  colour: "#b0c6f5"
  streamer: "#3f68c9"
  dyes:
    plates: "#c3cde2"
    plates_shade: "#8f9bb8"
    skirt: "#3f68c9"
    trim: "#ffc64a"
    limbs: "#76829f"
    limbs_shade: "#566180"
    scarf: "#3f68c9"
