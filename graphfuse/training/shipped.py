"""Rebuild the shipped weights in place: `python -m graphfuse.training.shipped DATA [NAME...]`."""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path

from graphfuse.alignment.similarity import get_similarity
from graphfuse.batch.reading import read_items
from graphfuse.encoders import ENGLISH
from graphfuse.languages import get_language
from graphfuse.lexicon import get_lexicon
from graphfuse.scoring.gist import HEADLINE, NOTICE, TRIM
from graphfuse.scoring.weight_files import Weights, save_weights
from graphfuse.syntax.parsing import parse
from graphfuse.tables import SHIPPED
from graphfuse.training.notices import read_notices
from graphfuse.training.tagger import Labelled, fit_tagger
from graphfuse.training.targets import Example
from graphfuse.training.weights import label, train_weights

_LANG = "en"
_HEADLINES, _TRIMS, _GROUPS = "google-compression", "clarke-written", "pyramid-fusion"
_NOTICE_REPEATS = 3  # They are few beside the headlines.


def builders(data: Path) -> dict[str, Callable[[], Weights]]:
    """How to make each `weights-NAME.zip` from the folder of corpora."""
    networks = {"gist": _HEADLINES, "trim": _TRIMS, "intersection": _GROUPS}
    found = {name: partial(_trained, data, corpus, "lexicon") for name, corpus in networks.items()}
    found["intersection-english"] = partial(_trained, data, _GROUPS, ENGLISH)
    found["gist-english"] = partial(_gist_tagger, data, ENGLISH)
    return dict(found)


@cache
def _examples(data: Path, corpus: str) -> list[Example]:
    items = list(read_items(data / _LANG / corpus / "train.jsonl"))
    parsed = iter(parse([text for item in items for text in item.sentences], lang=_LANG))
    return [(list(islice(parsed, len(item.sentences))), item.references) for item in items]


def _trained(data: Path, corpus: str, similarity: str) -> Weights:
    return train_weights(_examples(data, corpus), _LANG, similarity=similarity)


def _gist_tagger(data: Path, encoder: str) -> Weights:
    language = get_language(_LANG)
    similarity = get_similarity(encoder, language, get_lexicon(_LANG))
    assert similarity.encoder

    def labelled() -> Iterator[Labelled]:
        for style, corpus in ((HEADLINE, _HEADLINES), (TRIM, _TRIMS)):
            for sentences, references in _examples(data, corpus):
                yield from label(sentences, {style: references}, language, similarity)
        notices = read_notices()
        for notice, sentence in zip(notices, parse([n.text for n in notices]), strict=True):
            # As headlines too, so that a gist with no limit keeps the point of such text.
            styles = {HEADLINE: [notice.short], NOTICE: [notice.short, notice.shortest]}
            yield from [*label([sentence], styles, language, similarity)] * _NOTICE_REPEATS

    return fit_tagger(list(labelled()), "compress", _LANG, similarity.encoder, lambda: None)


if __name__ == "__main__":
    build = builders(Path(sys.argv[1]))
    for name in sys.argv[2:] or build:
        save_weights(build[name](), SHIPPED / f"weights-{name}.zip")
        print(f"wrote weights-{name}.zip", flush=True)
