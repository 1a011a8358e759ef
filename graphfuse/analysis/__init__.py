"""One sentence: its tree of phrases, what each word needs, and what is asserted."""
