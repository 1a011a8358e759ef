"""The integer program of a graph: its variables, rules and objective, and how it is solved."""
