# Walls: # plain, = lit, % machinery.  S start, H health, A ammunition, B barrel, P power-up.
name: Reactor
palette: {wall: aab4dc, trim: 8462e0, floor: 737c9e, glow: 9dffc4, haze: 101a26}
map: |
  # # = # # # % % = % % # # # = # #
  # S . . . . . . A . . . . . . S #
  = . . . . . . . . . . . . . . . =
  # . . # = # # . . . # # = # . . #
  # . . # B . . . P . . . . # . . #
  % . . = . . . . . . . . . = . . %
  # . . . . . % = . = % . . . . . #
  = . . . . . = . H . = . . . . . =
  # . . . . . % = . = % . . . . . #
  % . . = . . . . . . . . . = . . %
  # . . # . . . . . . . . B # . . #
  # . . # = # # . . . # # = # . . #
  = . . . . . . . . . . . . . . . =
  # S . . B . . . A . . . B . . S #
  # # = # # # % % = % % # # # = # #
