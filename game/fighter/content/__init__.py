"""What is read from files besides levels: rivals, poses and the cards of trained models."""
