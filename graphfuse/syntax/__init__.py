"""From text, CoNLL and parsers' objects to sentences with Universal Dependencies trees."""
