"""Two people at one computer."""
