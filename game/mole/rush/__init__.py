"""Rush: three lives, and several moles at once. It is a variant, and a round is a whole run."""
