"""What learned weights know of a word. All but the words themselves carry across languages."""

from collections.abc import Iterator, Sequence
from math import log1p

from graphfuse.graph.schema import Graph
from graphfuse.languages import Language, language_of
from graphfuse.scoring.mentions import Mention
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.support import Support
from graphfuse.syntax.sentence import Token

#: Values by name, each roughly between 0 and 1. An absent feature is 0.
Features = dict[str, float]


def describe(graph: Graph, mentions: Sequence[Mention], statistics: Statistics) -> list[Features]:
    language, sentences = language_of(graph.graph), graph.graph["sentences"]
    support = Support(graph, mentions) if len(sentences) > 1 else None
    rows = []
    for mention in mentions:
        tokens = sentences[mention.variant.sentence].tokens
        names = (*_grammar(mention, language), *_context(mention, tokens), *_words(mention, tokens))
        row = dict.fromkeys(names, 1.0) | _measures(mention, len(tokens))
        row["label probability"] = graph.edges[mention.edge]["probability"]
        row["information"] = statistics.information(mention.word.lemma) / 10
        rows.append(row | support.features(mention) if support else row)
    return rows


def _grammar(mention: Mention, language: Language) -> Iterator[str]:
    variant, word, head = mention.variant, mention.word, mention.head
    yield f"relation={mention.relation}"
    yield f"upos={word.upos}"
    yield f"entity={word.entity}"
    yield f"place={variant.place}"
    yield f"form={word.features.get('VerbForm')}"
    if variant.role in {"time", "place"}:
        yield f"role={variant.role}"
    if word.lemma.casefold() in language.discourse_words:
        yield "discourse word"
    yield from (f"{name}={variant.features.get(name)}" for name in ("Determiner", "Order", "Voice"))
    yield from (f"needed={reason}" for reason in mention.needed_as)
    yield from (f"scope={scope}" for scope in variant.scope)
    yield from (f"has={token.relation}" for token in variant.tokens if token is not word)
    yield from (f"child={child.relation}" for child in mention.children)
    yield from (
        f"child scope={s}"
        for c in mention.children
        for s in c.variant.scope
        if s not in variant.scope
    )
    if head:
        side = "before" if word.index < head.word.index else "after"
        yield f"{side}={mention.relation}"
        yield f"head relation={head.relation}"
        yield f"head upos={head.word.upos}"
        yield f"head entity={head.word.entity}"
        yield f"head determiner={head.variant.features.get('Determiner')}"
        yield from (f"sibling={each.relation}" for each in head.children if each is not mention)
        yield from (
            f"sibling scope={s}"
            for c in head.children
            if c is not mention
            for s in c.variant.scope
            if s not in head.variant.scope
        )
        yield from (f"above={each.relation}" for each in head.ancestors())


def _context(mention: Mention, tokens: Sequence[Token]) -> Iterator[str]:
    """What stands on either side of the subtree."""
    for side, place in (("left", mention.start - 1), ("right", mention.end + 1)):
        if 0 <= place < len(tokens):
            token = tokens[place]
            yield f"{side}={token.form if token.upos == 'PUNCT' else token.upos}"
        else:
            yield f"{side}=edge"


def _words(mention: Mention, tokens: Sequence[Token]) -> Iterator[str]:
    yield f"word={mention.word.lemma.casefold()}"
    yield f"word label={mention.edge[2]}"
    yield f"word first={tokens[mention.start].form.casefold()}"
    yield from (
        f"word with={t.form.casefold()}" for t in mention.variant.tokens if t is not mention.word
    )
    if mention.head:
        yield f"word head={mention.head.word.lemma.casefold()}"
        yield f"word head label={mention.head.edge[2]}"


def _measures(mention: Mention, length: int) -> Features:
    index, head = mention.word.index, mention.head or mention
    path = [mention, *mention.ancestors()]
    outer = [
        each
        for each in head.children
        if (each.word.index > index > head.word.index)
        or (each.word.index < index < head.word.index)
    ]
    counts = {
        "words": mention.variant.words,
        "length": length,
        "span": mention.end - mention.start,
        "head span": head.end - head.start,
        "tokens before": mention.start,
        "tokens after": length - mention.end - 1,
        "distance": abs(index - head.word.index),
        "gap": max(mention.start - head.word.index, head.word.index - mention.end, 0),
        "from the root": abs(index - path[-1].word.index),
        "root position": path[-1].word.index,
        "depth": len(path),
        "clause depth": sum(each.is_clause for each in path),
        "optional depth": sum(not each.needed_as for each in path),
        "children": len(mention.children),
        "siblings": len(head.children),
        "outer siblings": len(outer),
        "letters": len(mention.word.form),
    }
    return {name: log1p(count) / 3 for name, count in counts.items()} | {
        "position": index / length,
        "span share": (mention.end - mention.start + 1) / length,
        "after the root": float(index > path[-1].word.index),
        "capitalised": float(mention.word.form[0].isupper() and mention.word.upos != "NOUN"),
    }
