"""From raw text to trees: the parser sees a tidy copy, and offsets point into the original."""
