"""What a session is set up from: its programme, and the hand's comfortable reach."""
