"""The engines that no menu offers, because a person or a dummy has the opponent's seat."""

VERSUS, DUMMY = "versus", "dummy"
