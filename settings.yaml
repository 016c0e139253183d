window:
  width: 1280
