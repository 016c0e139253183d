"""The tutorial and the dojo."""
