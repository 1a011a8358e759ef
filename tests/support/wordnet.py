"""NLTK's WordNet, from the folder of corpora."""

from functools import cache

import nltk


@cache
def live_wordnet(shared_data):
    nltk.data.path.append(str(shared_data / "lexicon" / "nltk_data"))
    nltk.corpus.wordnet.ensure_loaded()
    return nltk.corpus.wordnet
