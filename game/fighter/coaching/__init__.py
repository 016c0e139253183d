"""What teaches a player: the tutorial, the dojo, and the review of a match."""
