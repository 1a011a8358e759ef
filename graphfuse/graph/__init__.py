"""From parsed sentences to one graph: transforms, alignment, merging and joining edges."""
