"""Each format writes a scene, except DOT, which leaves the layout to Graphviz."""
