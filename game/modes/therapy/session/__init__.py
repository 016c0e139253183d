"""Planning a session, and running it."""
