"""The pieces of which a level is made, and the cards of trained models."""
