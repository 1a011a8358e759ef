"""Why a fusion prints a word, or does not."""
