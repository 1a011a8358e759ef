"""What each edge of a graph is worth."""
