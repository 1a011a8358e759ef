"""Each view turns a diagram into a scene."""
