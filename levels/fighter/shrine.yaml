# A stage. docs/level-files.md lists the keys and their limits.
title: Maple Shrine
scenery: shrine
width: 880
round_s: 90
max_hp: 500
max_energy: 200
start_energy: 50
moves: standard
