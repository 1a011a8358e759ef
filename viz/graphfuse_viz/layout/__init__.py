"""Places boxes and routes edges, with room made for every label: in layers, or as an outline."""
