"""One assignment for each paper. The answers are ddalib's own functions where it has them."""
