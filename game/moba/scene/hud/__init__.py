"""What is drawn over the map: the hero's bar, the scores, the shop and hints."""
