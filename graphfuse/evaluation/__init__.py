"""Scores for outputs: metrics, significance, ablation and human ratings."""
