"""Tables on therapy. All participants are simulated."""
