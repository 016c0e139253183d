# No holes are written out, so the grid setting fills the board.
holes: []
