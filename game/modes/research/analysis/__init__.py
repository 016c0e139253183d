"""Training models on ratings, analysing studies, and the simulated raters who try both out."""
