"""Whether reaching has changed, and the page that says so."""
