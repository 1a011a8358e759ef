"""From one group to a corpus: input files, workers, and output that can be resumed."""
