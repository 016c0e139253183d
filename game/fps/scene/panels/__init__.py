"""The overlay's panels, which show an engine's reasoning."""
