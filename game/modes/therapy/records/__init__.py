"""What is stored about a participant."""
