"""Everything that draws the fighter."""
