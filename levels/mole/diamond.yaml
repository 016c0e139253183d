holes:
  - ...o...
  - ..ooo..
  - .ooooo.
  - ooooooo
  - .ooooo.
  - ..ooo..
  - ...o...
