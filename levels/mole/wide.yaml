# Mostly side to side.
holes:
  - ooooooo
  - ooooooo
  - ooooooo
