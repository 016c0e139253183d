"""A one-against-one lane-pushing MOBA whose opponent switches between levels of play."""
