"""Wordings with fewer function words or marks, for a sentence that is to be compressed."""

from collections.abc import Iterator
from dataclasses import replace

from graphfuse.analysis.names import Feature, Reason
from graphfuse.analysis.punctuation import QUOTES, pairs
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.schema import Variant
from graphfuse.languages import Language
from graphfuse.syntax.sentence import Token


def offer_unquoted(merger: Merger) -> None:
    """Let a quoted clause lose its quotation marks, since only then may it be shortened."""
    [tree], [source] = merger.trees, merger.sources
    quotes = [pair for pair in pairs(tree.sentence) if pair[0].form in QUOTES]
    for clause in source if quotes else ():
        if not clause.is_clause or clause.role not in {"root", "ccomp"}:
            continue
        for opener, closer in quotes:
            owners = [each for each in source if opener in each.marks]
            if owners == [clause]:
                for *_, edge in merger.graph.in_edges(clause.node, data=True):
                    marks = {opener.index, closer.index}
                    edge["variants"] += tuple(_unquoted(each, marks) for each in edge["variants"])


def offer_terse_wordings(merger: Merger) -> None:
    """Let an opening "But" or an idle "that" go, and in headline style an article too."""
    [source], [wording] = merger.sources, merger.wordings
    for phrase in source:
        dispensable = list(_dispensable(phrase, merger.language))
        # The words of a kind go together, since a wording for each subset would never end.
        for is_headline in (False, True):
            spared = {token for token, kind in dispensable if kind == is_headline}
            for *_, edge in merger.graph.in_edges(phrase.node, data=True) if spared else ():
                edge["variants"] += tuple(
                    wording.without(variant, spared, is_headline=is_headline)
                    for variant in edge["variants"]
                    if not spared.isdisjoint(variant.tokens)
                )


def _unquoted(variant: Variant, marks: set[int]) -> Variant:
    return replace(
        variant,
        kind="reworded" if variant.kind == "written" else variant.kind,
        tokens=tuple(token for token in variant.tokens if token.index not in marks),
        bonds=tuple(bond for bond in variant.bonds if bond.reason != Reason.QUOTATION),
    )


def _dispensable(phrase: Phrase, language: Language) -> Iterator[tuple[Token, bool]]:
    """The function words that a phrase can do without, and whether only a headline can."""
    for token in phrase.function_words:
        if token.relation == "cc" and not phrase.head:
            yield token, False
        elif token.relation == "mark" and token.form.casefold() in language.optional_markers:
            if phrase.role == "ccomp" and _follows_verb_directly(phrase, token):
                yield token, False
        elif token.relation == "det" and _is_plain_article(token, phrase, language):
            yield token, True


def _follows_verb_directly(clause: Phrase, marker: Token) -> bool:
    verb, first = clause.head, min(clause.children, key=lambda c: c.word.index, default=None)
    is_adjacent = verb is not None and verb.upos == "VERB" and verb.word.index + 1 == marker.index
    return is_adjacent and first is not None and first.main_relation == "nsubj"


def _is_plain_article(token: Token, noun: Phrase, language: Language) -> bool:
    """Whether it is an article that is written alone, and that no case or adjective rests on."""
    is_article = token.features.get("PronType") == "Art" and noun.word.upos == "NOUN"
    is_contracted = any(t is not token and t.start == token.start for t in noun.function_words)
    governs_endings = Feature.DETERMINER in language.concord.get("amod", ()) and (
        noun.dependents("amod") or noun.word.features.get("Case") in {"Gen", "Dat"}
    )
    return is_article and not (is_contracted or governs_endings or noun.dependents("nummod"))
