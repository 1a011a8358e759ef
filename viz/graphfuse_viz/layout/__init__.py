"""Sugiyama's layered layout, from left to right, with room made for every edge label."""
