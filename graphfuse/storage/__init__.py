"""Graphs, fusions and models as files: their records, versions and formats."""
