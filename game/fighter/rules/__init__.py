"""The game itself. It knows no opponent, simulated player or pygame."""
