"""The pieces of which a level is made."""
