# Mostly side to side.
title: Wide
holes:
  - ooooooo
  - ooooooo
  - ooooooo
