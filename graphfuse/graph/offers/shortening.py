"""Wordings with fewer function words or marks, for a sentence that is to be compressed."""

from collections.abc import Iterator
from dataclasses import replace

from graphfuse.analysis.clause_shapes import lone_subject
from graphfuse.analysis.grammar import is_pronoun
from graphfuse.analysis.names import Feature, Reason
from graphfuse.analysis.punctuation import QUOTES, pairs
from graphfuse.analysis.scope import ASSERTED, stance_of
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.schema import ROOT, Variant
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


def offer_bare_participles(merger: Merger) -> None:
    """In headline style a passive main clause needs no auxiliary: "Flight delayed by an hour"."""
    [tree], [wording] = merger.trees, merger.wordings
    if not merger.language.has_participle_clauses or "?" in tree.sentence.text:
        return
    for _, node, edge in merger.graph.out_edges(ROOT, data=True):
        [clause] = merger.members[node]
        if _is_plain_passive(clause, merger.language):
            edge["variants"] += tuple(
                wording.without(variant, clause.helpers("aux"), is_headline=True)
                for variant in edge["variants"]
            )


def _is_plain_passive(clause: Phrase, language: Language) -> bool:
    """With an object it would be read as active: "Man told a lie"."""
    helpers, subject = clause.helpers("aux"), lone_subject(clause)
    is_done = all(  # Not "is being built".
        token.features.get("VerbForm") == "Fin" or token.features.get("Tense") == "Past"
        for token in helpers
    )
    return (
        any(token.relation == "aux:pass" for token in helpers) and is_done
        and subject is not None and not is_pronoun(subject) and Reason.WORD not in subject.needed_as
        and stance_of(clause, language) == ASSERTED and not clause.dependents("obj", "ccomp")
    )  # fmt: skip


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
        elif (token.relation == "det" and _is_plain_article(token, phrase, language)) or (
            token.relation == "nmod:poss" and _goes_without_saying(token, phrase)
        ):
            yield token, True


def _goes_without_saying(owner: Token, noun: Phrase) -> bool:
    """A notice is about the reader's own things: "Order shipped", but not "Sister called"."""
    is_affected = noun.relation == "nsubj:pass" and noun.word.upos == "NOUN"
    return is_affected and owner.relation == "nmod:poss" and owner.features.get("Person") == "2"


def _follows_verb_directly(clause: Phrase, marker: Token) -> bool:
    verb, first = clause.head, min(clause.children, key=lambda c: c.word.index, default=None)
    is_adjacent = verb is not None and verb.upos == "VERB" and verb.word.index + 1 == marker.index
    return is_adjacent and first is not None and first.main_relation == "nsubj"


def _is_plain_article(token: Token, noun: Phrase, language: Language) -> bool:
    """Whether it is an article that is written alone, and that no case or adjective rests on."""
    is_article = token.features.get("PronType") == "Art" and token.relation == "det"
    is_contracted = any(t is not token and t.start == token.start for t in noun.function_words)
    governs_endings = Feature.DETERMINER in language.concord.get("amod", ()) and (
        noun.dependents("amod") or noun.word.features.get("Case") in {"Gen", "Dat"}
    )
    is_rate = noun.relation.endswith(":unmarked")  # "twice a day"
    is_held = is_contracted or governs_endings or is_rate or noun.dependents("nummod")
    return is_article and noun.word.upos == "NOUN" and not is_held
