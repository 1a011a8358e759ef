"""What a tagger knows of a token beside its vector. No feature names a word or a language."""

from collections.abc import Iterator, Sequence
from math import log1p

from graphfuse.alignment.similarity import Similarity
from graphfuse.languages import Language
from graphfuse.scoring.network import Features
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.token_support import token_support
from graphfuse.syntax.sentence import Sentence, Token

_GRAMMAR = ("VerbForm", "PronType", "Definite", "Person")
_CLASSES = ("discourse_words", "reporting_verbs", "time_words", "weekdays", "stop_words")
_MARKS = {",": ",", "，": ",", ":": ":", "：": ":", ";": ";", "；": ";", "(": "(", "（": "("}


def group_features(
    sentences: Sequence[Sentence],
    language: Language,
    statistics: Statistics,
    similarity: Similarity,
) -> list[list[Features]]:
    """Each input's tokens' features, and in a group how far the other inputs bear them out."""
    features = [token_features(sentence, language, statistics) for sentence in sentences]
    if len(sentences) > 1:
        for rows, supports in zip(features, token_support(sentences, similarity), strict=True):
            for row, support in zip(rows, supports, strict=True):
                row |= support
    return features


def token_features(
    sentence: Sentence, language: Language, statistics: Statistics
) -> list[Features]:
    tokens = sentence.tokens
    paths = [_path(token, sentence) for token in tokens]
    sizes = [0] * len(tokens)
    for path in paths:
        for token in path:
            sizes[token.index] += 1
    rows = [dict.fromkeys(_names(path, language), 1.0) for path in paths]
    for token, path, row in zip(tokens, paths, rows, strict=True):
        counts = {
            "depth": len(path),
            "span": sizes[token.index],
            "length": len(tokens),
            "tokens before": token.index,
            "distance": abs(token.index - path[:2][-1].index),
            "letters": len(token.form),
        }
        row |= {name: log1p(count) / 3 for name, count in counts.items()}
        row["position"] = token.index / len(tokens)
        row["span share"] = sizes[token.index] / len(tokens)
        row["information"] = statistics.information(token.lemma) / 10
        if token.head is not None:
            rows[token.head][f"child={token.main_relation}"] = 1.0
    return rows


def _path(token: Token, sentence: Sentence) -> list[Token]:
    """The token, and its heads up to the root."""
    path = [token]
    while (head := path[-1].head) is not None:
        path.append(sentence.tokens[head])
    return path


def _names(path: list[Token], language: Language) -> Iterator[str]:
    token, *heads = path
    yield f"relation={token.relation}"
    yield f"main relation={token.main_relation}"
    yield f"upos={token.upos}"
    yield f"entity={token.entity}"
    yield from (f"{name}={token.features[name]}" for name in _GRAMMAR if name in token.features)
    lemma = token.lemma.casefold()
    yield from (f"among={name}" for name in _CLASSES if lemma in getattr(language, name))
    if language.is_negation(token):
        yield "negation"
    if token.form in _MARKS:
        yield f"mark={_MARKS[token.form]}"
    if any(map(str.isdigit, token.form)):
        yield "digits"
    if heads:
        yield f"head relation={heads[0].main_relation}"
        yield from (f"above={head.main_relation}" for head in heads[1:])
        yield "before the head" if token.index < heads[0].index else "after the head"
        yield "before the root" if token.index < heads[-1].index else "after the root"
