"""What learned weights know of a word. All but the words themselves carry across languages."""

from collections.abc import Iterator, Sequence
from math import log1p

from graphfuse.graph.schema import Graph
from graphfuse.languages import Language, language_of
from graphfuse.scoring.mentions import Mention
from graphfuse.scoring.network import BIAS, Features
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.support import Support
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold


def structural_features(
    graph: Graph, mentions: Sequence[Mention], statistics: Statistics
) -> list[Features]:
    language, sentences = language_of(graph.graph), graph.graph["sentences"]
    support = Support(graph, mentions) if len(sentences) > 1 else None
    rows = []
    for mention in mentions:
        tokens = sentences[mention.variant.sentence].tokens
        names = (BIAS, *_grammar(mention, language), *_family(mention), *_context(mention, tokens))
        row = dict.fromkeys(names, 1.0) | _measures(mention, len(tokens))
        row["label probability"] = graph.edges[mention.edge]["probability"]
        row["information"] = statistics.information(mention.word.lemma) / 10
        rows.append(row | support.features(mention) if support else row)
    return rows


def lexical_features(graph: Graph, mention: Mention) -> Features:
    tokens, word = graph.graph["sentences"][mention.variant.sentence].tokens, mention.word
    names = ["words known", f"word={word.lemma}", f"ending={word.form[-3:]}"]
    names += (f"label={mention.edge[2]}", f"first word={tokens[mention.start].form}")
    names += (f"word before={token.lemma}" for token in tokens[: mention.start][-1:])
    names += (f"word after={token.lemma}" for token in tokens[mention.end + 1 :][:1])
    names += (f"with={token.form}" for token in mention.variant.tokens if token is not word)
    names += (f"child label={child.edge[2]}" for child in mention.children)
    names += (f"child word={child.word.lemma}" for child in mention.children)
    if head := mention.head:
        names += (f"head word={head.word.lemma}", f"head label={head.edge[2]}")
    return dict.fromkeys(map(fold, names), 1.0)


def _grammar(mention: Mention, language: Language) -> Iterator[str]:
    variant, word = mention.variant, mention.word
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


def _family(mention: Mention) -> Iterator[str]:
    for child in mention.children:
        yield f"child={child.relation}"
        yield from (f"child scope={scope}" for scope in child.own_scope)
    yield from (f"entity below={each.word.entity}" for each in mention.subtree[1:])
    if not (head := mention.head):
        return
    side = "before" if mention.word.index < head.word.index else "after"
    yield f"{side}={mention.relation}"
    yield f"head relation={head.relation}"
    yield f"head upos={head.word.upos}"
    yield f"head entity={head.word.entity}"
    yield f"head determiner={head.variant.features.get('Determiner')}"
    for sibling in (each for each in head.children if each is not mention):
        yield f"sibling={sibling.relation}"
        yield from (f"sibling scope={scope}" for scope in sibling.own_scope)
    yield from (f"above={each.relation}" for each in head.ancestors())


def _context(mention: Mention, tokens: Sequence[Token]) -> Iterator[str]:
    """What stands on either side of the subtree."""
    for side, place in (("left", mention.start - 1), ("right", mention.end + 1)):
        if 0 <= place < len(tokens):
            token = tokens[place]
            yield f"{side}={fold(token.form) if token.upos == 'PUNCT' else token.upos}"
        else:
            yield f"{side}=edge"


def _measures(mention: Mention, length: int) -> Features:
    index, head = mention.word.index, mention.head or mention
    path = [mention, *mention.ancestors()]
    offset = index - head.word.index
    low, high = sorted((index, head.word.index))
    counts = {
        "words": mention.variant.words,
        "length": length,
        "span": mention.end - mention.start,
        "head span": head.end - head.start,
        "tokens before": mention.start,
        "tokens after": length - mention.end - 1,
        "distance": abs(offset),
        "gap": max(mention.start - head.word.index, head.word.index - mention.end, 0),
        "from the root": abs(index - path[-1].word.index),
        "root position": path[-1].word.index,
        "depth": len(path),
        "clause depth": sum(each.is_clause for each in path),
        "optional depth": sum(not each.needed_as for each in path),
        "children": len(mention.children),
        "siblings": len(head.children),
        "outer siblings": sum((each.word.index - index) * offset > 0 for each in head.children),
        "inner siblings": sum(low < each.word.index < high for each in head.children),
        "needed before": sum(m.end < mention.start for m in path[-1].subtree if m.needed_as),
        "letters": len(mention.word.form),
    }
    return {name: log1p(count) / 3 for name, count in counts.items()} | {
        "position": index / length,
        "span share": (mention.end - mention.start + 1) / length,
        "after the root": float(index > path[-1].word.index),
        "capitalised": float(mention.word.form[0].isupper() and mention.word.upos != "NOUN"),
    }
