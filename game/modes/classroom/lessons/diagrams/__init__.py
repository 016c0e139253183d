"""A diagram of each paper's method, drawn for a projector. ``catalog`` lists them."""
