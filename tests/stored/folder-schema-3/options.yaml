audio:
  music: 0.1
controls:
  fighter:
    jump:
    - key:i
    - pad:up
mole:
  theme: pond
window:
  height: 768
  width: 1024
