"""Error rates: edits needed to reach a reference, over the reference's length. Lower is better."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version

from nltk.metrics.distance import edit_distance
from sacrebleu.metrics.ter import TER

from graphfuse.evaluation.metrics.base import Case, Metric
from graphfuse.evaluation.segmentation import Text


class NearestReferenceRate(Metric):
    conventions = "case:lc|refs:nearest|tie:longest|reflen:nearest"

    @abstractmethod
    def distance(self, output: list[str], reference: list[str]) -> int: ...

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        candidates = [
            (self.distance(output.lower_tokens, reference.lower_tokens), len(reference.tokens))
            for reference in case.references
        ]
        # The tie rule keeps the score independent of the references' order.
        return min(candidates, key=lambda candidate: (candidate[0], -candidate[1]))


class Mwer(NearestReferenceRate):
    title = "mWER"

    def distance(self, output: list[str], reference: list[str]) -> int:
        return int(edit_distance(output, reference))


class Mper(NearestReferenceRate):
    title = "mPER"

    def distance(self, output: list[str], reference: list[str]) -> int:
        shared = (Counter(output) & Counter(reference)).total()
        return max(len(output), len(reference)) - shared


class Ter(Metric):
    """sacreBLEU's TER."""

    title = "TER"
    conventions = f"case:lc|norm:no|refs:nearest|reflen:mean|sacrebleu:{version('sacrebleu')}"
    _ter = TER()

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        references = [self._spaced(reference) for reference in case.references]
        score = self._ter.sentence_score(self._spaced(output), references)
        return [score.num_edits, score.ref_length]

    def _spaced(self, text: Text) -> str:
        # Published TER scores split at spaces only, which leaves punctuation on its word.
        return text.raw if self.segmenter.name == "standard" else " ".join(text.tokens)
