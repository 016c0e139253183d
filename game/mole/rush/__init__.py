"""Rush: three lives, and several moles at once."""
