"""A similarity that asks an entailment model about the verbs of which it is unsure."""

from itertools import product

from graphfuse.alignment.similarity import Similarity
from graphfuse.alignment.similarity_words import Array
from graphfuse.encoders.entailment import Entailment
from graphfuse.syntax.sentence import Sentence, Token

_UNLIKELY, _SURE = 0.05, 0.95
_SKELETON = frozenset({"nsubj", "obj", "aux", "compound", "det", "flat", "advmod"})


class SecondOpinion:
    def __init__(self, similarity: Similarity, entailment: Entailment) -> None:
        self._similarity, self._entailment = similarity, entailment
        self.encoder = similarity.encoder

    def scores(self, first: Sentence, second: Sentence) -> Array:
        chances = self._similarity.scores(first, second).copy()
        verbs = ([t for t in each.tokens if t.upos == "VERB"] for each in (first, second))
        for ours, theirs in product(*verbs):
            if ours.lemma != theirs.lemma and _UNLIKELY < chances[ours.index, theirs.index] < _SURE:
                texts = _bare_clause(first, ours), _bare_clause(second, theirs)
                verdicts = self._entailment.judge([texts, texts[::-1]])
                chances[ours.index, theirs.index] = max(each.entailment for each in verdicts)
        return chances


def _bare_clause(sentence: Sentence, verb: Token) -> str:
    """Who did what, since details that only one input has would make any two clauses differ."""
    kept = [verb]
    for head in kept:
        kept += (
            t for t in sentence.tokens if t.head == head.index and t.main_relation in _SKELETON
        )
    return " ".join(token.form for token in sorted(kept, key=lambda token: token.index)) + "."
