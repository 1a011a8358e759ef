"""Put the inputs' citations, links and tags back around the printed words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from graphfuse.graph.schema import Graph, Word
from graphfuse.languages.base import is_word
from graphfuse.realization.constituents import Piece
from graphfuse.syntax.markup import Kind, Markup, find_markup, removals
from graphfuse.syntax.sentence import Sentence, Token


@dataclass(slots=True)
class _Gap:
    """What stands between two pieces: markup that ends the first, a space, and then the rest."""

    space: str
    ends: str = ""
    opens: str = ""


def marked_gaps(spaced: Sequence[tuple[str, Piece]], graph: Graph) -> list[str]:
    """What goes before each piece, and after the last one.

    An input that is printed whole gets all its markup back. Otherwise a link or a tag encloses
    what is left of its words, a citation follows what is left of its claim, and the rest is gone.
    """
    spaces, line = [*(space for space, _ in spaced), ""], [piece for _, piece in spaced]
    sentences: Sequence[Sentence] = graph.graph["sentences"]
    marked = {number: found for number, each in enumerate(sentences) if (found := each.markup)}
    if not marked:
        return spaces
    gaps, first = list(map(_Gap, spaces)), line[0].sentence
    if first in marked and _is_whole(line, sentences[first]):
        gaps = list(_written_gaps(sentences[first], marked.pop(first)))
    for number, found in marked.items():
        for pair in (each for each in found if each.kind is Kind.PAIR):
            _enclose(pair, number, line, gaps, sentences[number].text)
    for number, found in marked.items():
        for at, citation in _citations(found, number, line, spaces, graph):
            if citation.strip() not in gaps[at].ends:
                gaps[at].ends += citation
    return [gap.ends + gap.space + gap.opens for gap in gaps]


def unmarked(text: str, words: Sequence[Word], sentences: Sequence[Sentence]) -> str:
    """A printed text, less the inputs' markup that stands between its words."""
    marks = {
        each.text[start:end]: stand_in
        for each in sentences
        for start, end, stand_in in removals(each.markup)
    }
    if not marks:
        return text
    pattern = re.compile("|".join(map(re.escape, sorted(marks, key=len, reverse=True))))
    ends = [0, *(word.start + len(word.form) for word in words)]
    following = [*((word.start, word.form) for word in words), (len(text), "")]
    return "".join(
        pattern.sub(lambda mark: marks[mark[0]], text[end:start]) + form
        for end, (start, form) in zip(ends, following, strict=True)
    )


def carried_markup(graph: Graph) -> Iterator[tuple[int, list[int]]]:
    """The length of each pair and citation, and the nodes any one of which has it printed."""
    for number, sentence in enumerate(graph.graph["sentences"]):
        if not (markup := sentence.markup):
            continue
        said = {node: _wording(node, number, graph) for node in graph}
        words = [token for token in sentence.tokens if is_word(token.form)]
        for pair in (each for each in markup if each.kind is Kind.PAIR):
            inside = {word.index for word in words if pair.start < word.start < pair.end}
            size = sum(end - start for start, end in pair.stretches)
            yield size, [node for node in graph if said[node] & inside]
        for citation, claim in _claims(markup, sentence):
            inside = {token.index for token in claim}
            heads = {token.index for token in claim if token.head not in inside}
            yield (
                citation.end - citation.start,
                [
                    node
                    for node, data in graph.nodes(data=True)
                    if said[node] & (inside if len(data["sources"]) == 1 else heads)
                ],
            )


def _is_whole(line: Sequence[Piece], sentence: Sentence) -> bool:
    """Whether it is the sentence's own tokens, none of which has swallowed half of a pair."""
    is_same = [piece.token for piece in line] == _written_tokens(sentence)
    pairs = (each for each in find_markup(sentence.text) if each.kind is Kind.PAIR)
    return is_same and set(pairs) <= set(sentence.markup)


def _written_tokens(sentence: Sentence) -> list[Token]:
    """Its tokens, with only the first of those that are written as one."""
    return [next(group) for _, group in groupby(sentence.tokens, lambda token: token.start)]


def _written_gaps(sentence: Sentence, markup: Sequence[Markup]) -> Iterator[_Gap]:
    text, tokens = sentence.text, _written_tokens(sentence)
    starts = [len(text) - len(text.lstrip()), *(token.end for token in tokens)]
    ends = [*(token.start for token in tokens), len(text.rstrip())]
    closings = [each.end for each in markup if each.kind in (Kind.CITATION, Kind.PAIR)]
    for start, end in zip(starts, ends, strict=True):
        cut = max((at for at in closings if start < at <= end), default=start)
        yield _Gap(ends=text[start:cut], space=text[cut:end])


def _enclose(pair: Markup, number: int, line: Sequence[Piece], gaps: list[_Gap], text: str) -> None:
    """Wrap each run of the pair's words. Outer pairs come first."""

    def is_inside(at: int) -> bool:
        token = line[at].token
        return line[at].sentence == number and bool(token and pair.start < token.start < pair.end)

    opening, closing = (text[start:end] for start, end in pair.stretches)
    for inside, places in groupby(range(len(line)), is_inside):
        run = list(places)
        if inside and any(is_word(line[at].form) for at in run):
            gaps[run[0]].opens += opening
            gaps[run[-1] + 1].ends = closing + gaps[run[-1] + 1].ends


def _citations(
    markup: Sequence[Markup], number: int, line: Sequence[Piece], spaces: list[str], graph: Graph
) -> Iterator[tuple[int, str]]:
    """Each citation of one input whose claim is printed, with the gap that it goes in."""
    sentence: Sentence = graph.graph["sentences"][number]
    said = [_said(piece, number, graph) for piece in line]
    contradicted = _contradicted(number, line, graph)
    for citation, claim in _claims(markup, sentence):
        words = {token.index for token in claim}
        places = [at for at, tokens in enumerate(said) if tokens & words]
        if not places or words & contradicted:
            continue
        # A subject that another input shares is not yet the claim.
        has_head = any(
            token.head not in words and token.index in said[at] for token in claim for at in places
        )
        if has_head or any(len(graph.nodes[line[at].owner.node]["sources"]) == 1 for at in places):
            at = _after_marks(places[-1] + 1, citation, number, line, spaces, sentence)
            yield at, sentence.text[citation.start : citation.end]


def _claims(markup: Sequence[Markup], sentence: Sentence) -> Iterator[tuple[Markup, list[Token]]]:
    claim: list[Token] = []
    done = 0
    for citation in (each for each in markup if each.kind is Kind.CITATION):
        before = [token for token in sentence.tokens if done <= token.start < citation.start]
        claim = _claim(before, sentence) or claim  # The marks of "[3][4]" share one.
        done = citation.end
        yield citation, claim


def _claim(before: Sequence[Token], sentence: Sentence) -> list[Token]:
    """Of the words since the last citation: at the end all, or else the phrase that ends here."""
    words = [token for token in before if is_word(token.form)]
    if not words or not any(is_word(each.form) for each in sentence.tokens[words[-1].index + 1 :]):
        return words
    top = words[-1]
    while (
        top.upos != "VERB"
        and top.head is not None
        and words[0].index <= top.head <= words[-1].index
    ):
        top = sentence.tokens[top.head]
    return [word for word in words if _is_under(word, top, sentence)]


def _is_under(token: Token, top: Token, sentence: Sentence) -> bool:
    while token is not top and token.head is not None:
        token = sentence.tokens[token.head]
    return token is top


def _said(piece: Piece, number: int, graph: Graph) -> set[int]:
    """The tokens of one input that a printed word stands for."""
    if not piece.token or not is_word(piece.form):
        return set()
    return (
        {piece.token.index}
        if piece.sentence == number
        else _wording(piece.owner.node, number, graph)
    )


def _contradicted(number: int, line: Sequence[Piece], graph: Graph) -> set[int]:
    """The tokens of one input that lost a conflict."""
    printed = {piece.owner.node for piece in line}
    lost = {
        node for conflict in graph.graph.get("conflicts", ()) for node in conflict.nodes
    } - printed
    return {index for node in lost for index in _wording(node, number, graph)}


def _wording(node: int, number: int, graph: Graph) -> set[int]:
    variants = (each for *_, edge in graph.in_edges(node, data=True) for each in edge["variants"])
    return {token.index for each in variants if each.sentence == number for token in each.tokens}


def _after_marks(
    at: int,
    citation: Markup,
    number: int,
    line: Sequence[Piece],
    spaces: list[str],
    source: Sentence,
) -> int:
    """The gap past the marks that close the claim: a stop only if the writer cites after it."""
    follows_mark = not is_word(source.plain(0, citation.start)[-1:])
    while at < len(line) and not spaces[at] and not is_word(line[at].form):
        token = line[at].token
        is_own = line[at].sentence == number and token and token.start < citation.start
        if not (is_own or follows_mark):
            break
        at += 1
    return at
