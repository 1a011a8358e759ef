"""Training pairs: which tokens of a sentence its reference keeps."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from graphfuse.baselines.transducer.grammar import Pair, SourceTree
from graphfuse.batch.items import Item
from graphfuse.errors import InputError
from graphfuse.limits import Limits
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.pipelines import Parser
from graphfuse.syntax.sentence import Sentence

# Texts are compared in pieces that do not depend on the parser's segmentation.
_PIECE = re.compile(r"[^\W\u4e00-\u9fff]+|\S")
# A reference with less than this share of its pieces in the sentence is a rewrite.
_MIN_COPIED = 0.8


def read_pairs(
    items: Iterable[Item], lang: str, parser: Parser, limits: Limits
) -> tuple[list[Pair], int]:
    """A pair for each reference that deletes, and the number of those that rewrite."""
    items = list(items)
    for item in items:
        if len(item.sentences) != 1 or not item.references:
            raise InputError(f'item {item.id!r} needs exactly one sentence, and "references"')
        limits.check(item.sentences)
    sentences = parse([item.sentences[0] for item in items], lang=lang, parser=parser)
    pairs = [
        Pair(tree, kept_tokens(tree.sentence, reference))
        for item, tree in zip(items, map(SourceTree, sentences), strict=True)
        for reference in item.references
    ]
    deletions = [pair for pair in pairs if pair.kept]
    if not deletions:
        raise InputError("every reference is a rewrite; the transducer learns only deletions")
    return deletions, len(pairs) - len(deletions)


def kept_tokens(sentence: Sentence, reference: str) -> frozenset[int]:
    """The tokens that stand, for half their length or more, in the reference; none in a rewrite."""
    pieces = list(_PIECE.finditer(sentence.text))
    theirs = [piece.casefold() for piece in _PIECE.findall(reference)]
    matcher = SequenceMatcher(a=[piece[0].casefold() for piece in pieces], b=theirs, autojunk=False)
    blocks = matcher.get_matching_blocks()
    matched = [piece for start, _, size in blocks for piece in pieces[start : start + size]]
    if len(matched) < _MIN_COPIED * len(theirs):
        return frozenset()
    characters = {place for piece in matched for place in range(*piece.span())}
    return frozenset(
        token.index
        for token in sentence.tokens
        if 2 * len(characters.intersection(range(token.start, token.end)))
        >= token.end - token.start
    )
