"""How far the other inputs of a group say what each phrase says."""

from collections import Counter
from collections.abc import Sequence

from graphfuse.analysis.names import Reason, Scope
from graphfuse.analysis.scope import qualification
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.schema import Graph
from graphfuse.graph.sources import source_phrases
from graphfuse.languages import language_of
from graphfuse.scoring.network import Features

_SURE, _OUT_OF_PLACE, _MOST_LACK = 0.7, 0.3, 0.5


class Agreement:
    """Joins what the lexicon knows with the similarities in `token_support`'s features."""

    def __init__(
        self, graph: Graph, features: Sequence[Sequence[Features]], *, are_paraphrases: bool
    ) -> None:
        self._graph, self._features, self._are_paraphrases = graph, features, are_paraphrases
        # What two paraphrases have, the rest are likely to have in words that were not matched.
        self._measure = "said by any" if are_paraphrases else "said"
        trees = graph.graph["trees"]
        self._tellers = Counter(concept for tree in trees for concept in tree.root.content)
        self._sides = {node for conflict in graph.graph["conflicts"] for node in conflict.nodes}

    def lack(self, phrase: Phrase) -> float:
        """From 0, if the others have some word of its subtree, to 1 if they have none."""
        said = [self._said(each, self._measure) for each in phrase.subtree() if each.concepts]
        return max(0.0, 1 - max(said, default=1) / _SURE)

    def is_shared(self, phrase: Phrase, head: Phrase) -> bool:
        """Whether all inputs say it of its head, as paraphrases do of whatever two of them have."""
        if self._are_paraphrases and self.lack(phrase) < _MOST_LACK:
            return True
        return all(self._said(each, "said by all") >= _SURE for each in (phrase, head))

    def is_repeated(self, phrase: Phrase) -> bool:
        """Whether any other input has it."""
        return self._said(phrase, "said by any") >= _SURE

    def _said(self, phrase: Phrase, feature: str) -> float:
        """Words in like places seem alike, as "strike" and "snow", so mere likeness is squared."""
        rows = self._features[phrase.sentence]
        numbers = [token for token in phrase.core if token.upos == "NUM"]
        chance = min(rows[token.index][feature] for token in numbers or [phrase.word])
        others = max((self._tellers[concept] for concept in phrase.concepts), default=1) - 1
        if others and not numbers and chance >= _OUT_OF_PLACE:
            return max(chance, others / (len(self._features) - 1))
        return chance**2

    def has_statement(self) -> bool:
        """Whether some clause is repeated in two of its parts, or in its only one."""
        for clause in source_phrases(self._graph):
            parts = [any(map(self.is_repeated, each.subtree())) for each in clause.children]
            parts.append(self.is_repeated(clause))
            if (clause.is_clause or not clause.head) and sum(parts) >= min(2, len(parts)):
                return True
        return False

    def is_disputed(self, phrase: Phrase) -> bool:
        """Whether it is a side of a conflict, or the unit of one: the "$" of "$9,100"."""
        is_unit = phrase.upos == "SYM" or phrase.main_relation == "obl"
        values = [phrase, *(phrase.dependents("nummod") if is_unit else ())]
        return any(each.node in self._sides for each in values)

    def needs_speaker(self, claim: Phrase) -> bool:
        """Whether it has a speaker, and no other input makes the claim with another or none."""
        speakers = self.speakers(claim)
        is_second_voice = self.is_repeated(claim) and not self.is_disputed(claim)
        return bool(speakers) and (not is_second_voice or all(map(self._is_same_voice, speakers)))

    def speakers(self, claim: Phrase) -> list[Phrase]:
        """The tags and the phrases like "according to Ann" on which it rests."""
        language = language_of(self._graph.graph)
        found = [c for c in claim.children if qualification(c, language) == Reason.ATTRIBUTION]
        above = (each for each in claim.ancestors() if Scope.TAG not in each.scope)
        return [*found, next(above)] if Scope.TAG in claim.scope else found

    def _is_same_voice(self, speaker: Phrase) -> bool:
        [name, *_] = speaker.dependents("nsubj") or [speaker]
        return all(self._tellers[concept] == len(self._features) for concept in name.content)
