"""Reads a fusion graph into a `Diagram`. No other package knows the graph's attribute names."""
