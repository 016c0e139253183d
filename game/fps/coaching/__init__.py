"""What teaches a player: the tutorial, and the review of a match."""
