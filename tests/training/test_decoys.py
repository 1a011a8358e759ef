import numpy as np

from graphfuse.lexicon import get_lexicon
from graphfuse.syntax.parsing import parse
from graphfuse.training.decoys import Aligned, Decoys
from graphfuse.training.related_decoys import RelatedDecoys

TEXTS = [
    "The old plant will shut in May .",
    "Police arrested two men near the harbour .",
    "A storm closed the northern road on Monday .",
    "Her doctor prescribed a new drug for the pain .",
]


def test_decoys_are_trees_in_which_only_the_kept_words_are_linked():
    pairs = [Aligned(s, s, np.eye(len(s.tokens), dtype=bool)) for s in parse(TEXTS * 3)]
    altered = list(Decoys(pairs, get_lexicon("en")))
    assert sum(first.text != second.text for first, second, _ in altered) >= len(pairs)
    for first, second, links in altered:
        assert links.shape == (len(first.tokens), len(second.tokens))
        assert all(first.tokens[a].form == second.tokens[b].form for a, b in np.argwhere(links))
        assert all(second.text[t.start : t.end] == t.form for t in second.tokens)
        for token in second.tokens:
            for _ in second.tokens:
                token = token if token.head is None else second.tokens[token.head]
            assert token is second.root


def test_related_decoys_link_no_words_that_are_merely_near():
    texts = [
        "The tenant signed a long lease for the small flat on Monday .",
        "The landlord sold his old house after the lease ran out last year .",
    ]
    pairs = [Aligned(s, s, np.eye(len(s.tokens), dtype=bool)) for s in parse(texts)]
    swapped, follow_up, *_ = RelatedDecoys(pairs, get_lexicon("en"))
    kept = [
        a.form == b.form for a, b in zip(swapped.first.tokens, swapped.second.tokens, strict=True)
    ]
    assert not all(kept)
    assert swapped.links.diagonal().tolist() == kept
    linked = [follow_up.first.tokens[row].form for row, _ in np.argwhere(follow_up.links)]
    assert (follow_up.second.text, linked) == (texts[1], ["lease"])
