"""The graph of a group: its schema, and how aligned trees are merged into it."""
