"""What learned weights know of a word. All but the words themselves carry across languages."""

from collections.abc import Iterator, Sequence
from math import log1p

from graphfuse.analysis.names import Feature, Scope
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.schema import Graph
from graphfuse.graph.sources import written_edge
from graphfuse.languages import Language, language_of
from graphfuse.scoring.network import BIAS, Features
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.support import Support
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold


def structural_features(
    graph: Graph, phrases: Sequence[Phrase], statistics: Statistics
) -> list[Features]:
    language, sentences = language_of(graph.graph), graph.graph["sentences"]
    support = Support(graph, phrases) if len(sentences) > 1 else None
    rows = []
    for phrase in phrases:
        tokens = sentences[phrase.sentence].tokens
        names = (BIAS, *_grammar(phrase, language), *_family(phrase), *_context(phrase, tokens))
        row = dict.fromkeys(names, 1.0) | _measures(phrase, len(tokens))
        row["label probability"] = graph.edges[written_edge(phrase)]["probability"]
        row["information"] = statistics.information(phrase.word.lemma) / 10
        rows.append(row | support.features(phrase) if support else row)
    return rows


def lexical_features(graph: Graph, phrase: Phrase) -> Features:
    tokens, word = graph.graph["sentences"][phrase.sentence].tokens, phrase.word
    names = ["words known", f"word={word.lemma}", f"ending={word.form[-3:]}"]
    names += (f"label={phrase.label}", f"first word={tokens[phrase.start].form}")
    names += (f"word before={token.lemma}" for token in tokens[: phrase.start][-1:])
    names += (f"word after={token.lemma}" for token in tokens[phrase.end + 1 :][:1])
    names += (f"with={token.form}" for token in phrase.tokens if token is not word)
    names += (f"child label={child.label}" for child in phrase.children)
    names += (f"child word={child.word.lemma}" for child in phrase.children)
    if head := phrase.head:
        names += (f"head word={head.word.lemma}", f"head label={head.label}")
    return dict.fromkeys(map(fold, names), 1.0)


def _grammar(phrase: Phrase, language: Language) -> Iterator[str]:
    word = phrase.word
    yield f"relation={phrase.relation}"
    yield f"upos={word.upos}"
    yield f"entity={word.entity}"
    yield f"place={phrase.place}"
    yield f"form={word.features.get('VerbForm')}"
    if phrase.role in {"time", "place"}:
        yield f"role={phrase.role}"
    if word.lemma.casefold() in language.discourse_words:
        yield "discourse word"
    yield from (
        f"{name}={phrase.features.get(name)}"
        for name in (Feature.DETERMINER, Feature.ORDER, Feature.VOICE)
    )
    yield from (f"needed={reason}" for reason in phrase.needed_as)
    yield from (f"scope={scope}" for scope in phrase.scope)
    yield from (f"has={token.relation}" for token in phrase.tokens if token is not word)


def _family(phrase: Phrase) -> Iterator[str]:
    for child in phrase.children:
        yield f"child={child.relation}"
        yield from (f"child scope={scope}" for scope in _own_scope(child))
    yield from (f"entity below={each.word.entity}" for each in phrase.subtree()[1:])
    if not (head := phrase.head):
        return
    side = "before" if phrase.word.index < head.word.index else "after"
    yield f"{side}={phrase.relation}"
    yield f"head relation={head.relation}"
    yield f"head upos={head.word.upos}"
    yield f"head entity={head.word.entity}"
    yield f"head determiner={head.features.get(Feature.DETERMINER)}"
    for sibling in (each for each in head.children if each is not phrase):
        yield f"sibling={sibling.relation}"
        yield from (f"sibling scope={scope}" for scope in _own_scope(sibling))
    yield from (f"above={each.relation}" for each in head.ancestors())


def _own_scope(phrase: Phrase) -> frozenset[Scope]:
    return phrase.scope - phrase.head.scope if phrase.head else phrase.scope


def _context(phrase: Phrase, tokens: Sequence[Token]) -> Iterator[str]:
    """What stands on either side of the subtree."""
    for side, place in (("left", phrase.start - 1), ("right", phrase.end + 1)):
        if 0 <= place < len(tokens):
            token = tokens[place]
            yield f"{side}={fold(token.form) if token.upos == 'PUNCT' else token.upos}"
        else:
            yield f"{side}=edge"


def _measures(phrase: Phrase, length: int) -> Features:
    index, head = phrase.word.index, phrase.head or phrase
    path = [phrase, *phrase.ancestors()]
    offset = index - head.word.index
    low, high = sorted((index, head.word.index))
    counts = {
        "words": phrase.words,
        "length": length,
        "span": phrase.end - phrase.start,
        "head span": head.end - head.start,
        "tokens before": phrase.start,
        "tokens after": length - phrase.end - 1,
        "distance": abs(offset),
        "gap": max(phrase.start - head.word.index, head.word.index - phrase.end, 0),
        "from the root": abs(index - path[-1].word.index),
        "root position": path[-1].word.index,
        "depth": len(path),
        "clause depth": sum(each.is_clause for each in path),
        "optional depth": sum(not each.needed_as for each in path),
        "children": len(phrase.children),
        "siblings": len(head.children),
        "outer siblings": sum((each.word.index - index) * offset > 0 for each in head.children),
        "inner siblings": sum(low < each.word.index < high for each in head.children),
        "needed before": sum(m.end < phrase.start for m in path[-1].subtree() if m.needed_as),
        "letters": len(phrase.word.form),
    }
    return {name: log1p(count) / 3 for name, count in counts.items()} | {
        "position": index / length,
        "span share": (phrase.end - phrase.start + 1) / length,
        "after the root": float(index > path[-1].word.index),
        "capitalised": float(phrase.word.form[0].isupper() and phrase.word.upos != "NOUN"),
    }
