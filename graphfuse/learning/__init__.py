"""Learning from references: the best sentence that a graph allows, and weights that find it."""
