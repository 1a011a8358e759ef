"""Systems to compare graphfuse with: trivial picks, and the two papers' own baselines."""
