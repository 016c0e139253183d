"""A one-against-one lane-pushing MOBA whose opponent changes how well it plays."""
