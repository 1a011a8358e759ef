"""Builds lexicons, statistics and weights from corpora."""
