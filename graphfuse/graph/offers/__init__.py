"""Edges and wordings that no input has, which the model may choose."""
