"""Graphs that no parser made: checking them, filling their gaps, and random ones."""
