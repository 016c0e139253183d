"""A simulated player against an engine, live, with everything open to a teacher's hand."""
