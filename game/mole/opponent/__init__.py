"""The engines that place the moles."""
