"""What a game is: its record, match runner, settings and replays. Knows no pygame."""
